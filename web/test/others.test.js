// The main jobs in Firefox and WebKit, on a page that the test serves itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { RELEASED, shownIn } from "./released.js";
import { launch, until } from "./webdriver.js";

const TARGET = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
const [ENTER, RIGHT] = ["\ue007", "\ue014"];

/** geckodriver turns off most of Firefox's own requests. These are the rest. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  // No name is looked up at all. The page's address is a number.
  "network.dns.disabled": true,
};

const BROWSERS = {
  Firefox: () =>
    launch(
      ["geckodriver"],
      { "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET_FIREFOX } },
      { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    ),
  WebKit: () => launch(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}),
};

const server = createServer((_, response) =>
  response
    .setHeader("Content-Type", "text/html")
    .end(readFileSync(`${TARGET}/dist/web/index.html`)),
);
await once(server.listen(0, "127.0.0.1").unref(), "listening");

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    const settled = () =>
      until("the page", () => browser.run(() => !document.querySelector("[aria-busy=true]")));
    const sees = (text) =>
      until(text, () => browser.run((text) => document.body.textContent.includes(text), text));
    const open = async (hash) => {
      await browser.go(`http://127.0.0.1:${server.address().port}/${hash}`);
      const view = `${hash.split("?")[0]}-view`;
      await until(view, () => browser.run((view) => !document.querySelector(view).hidden, view));
      await settled();
    };
    /** The name and the first bytes of the file that a button hands to the browser. */
    const saved = async (button) => {
      await browser.run(() => window.files.splice(0));
      await browser.click(button);
      return until(button, () => browser.run(() => window.files[0]));
    };

    before(async () => {
      browser = await start();
      await open("#solve");
      await browser.run(() => {
        [window.faults, window.files] = [[], []];
        addEventListener("error", ({ message }) => window.faults.push(message));
        addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
        // WebDriver has no hold on downloads, so they are caught on their way out.
        let blob;
        URL.createObjectURL = (content) => {
          blob = content;
          return "";
        };
        HTMLAnchorElement.prototype.click = async function () {
          window.files.push(`${this.download} ${await blob.slice(0, 8).text()}`);
        };
      });
    });
    after(() => browser?.quit());

    test("a slip is shown, and the puzzle is hinted at and solved", async () => {
      await browser.type('[aria-label="Row 1, column 2"]', `4${ENTER}`);
      await sees("Row 1, column 2 can’t be right.");
      await browser.click("#hint");
      await sees("the 1st row adds up to 35, not 34");
      await browser.click("#restart");
      await browser.click("#hint");
      await sees("The 1st row needs");
      await browser.click(".solve [type=submit]");
      await sees("The lines add up to 34. This is the only answer.");
    });

    test("a worksheet's link gives its puzzles, and they are saved", async () => {
      const { link, shows } = RELEASED.find(({ link }) => link.startsWith("#worksheets"));
      await open(link);
      await sees("Page 1 of 2");
      assert.equal(await browser.run(shownIn), shows);
      assert.match(await saved("#save-pdf"), /^magic-squares.pdf %PDF/);
    });

    // WebKit's driver can't print.
    if (name === "Firefox") {
      test("the printout has no blank page", async () => {
        for (const [paper, width, height] of [
          ["a4", 21, 29.7],
          ["letter", 21.59, 27.94],
        ]) {
          await open(`#worksheets?paper=${paper}`);
          await until(paper, () =>
            browser.run((it) => document.documentElement.dataset.paper === it, paper),
          );
          const input = Buffer.from(
            await browser.post("/print", { page: { width, height } }),
            "base64",
          );
          assert.match(execFileSync("pdfinfo", ["-"], { input, encoding: "utf8" }), /Pages: +2\n/);
        }
      });
    }

    test("the view and the address keep up with a held key", async () => {
      await open("#squares?order=3");
      // On a busy machine, WebDriver's keys come too slowly to reach WebKit's limit.
      await browser.run(() => {
        const order = document.querySelector("[name=order]");
        for (let step = 0; step < 150; step++) {
          order.stepUp();
          order.dispatchEvent(new Event("input", { bubbles: true }));
        }
      });
      await sees(`Every line adds up to ${((153 * (153 ** 2 + 1)) / 2).toLocaleString("en")}`);
      await until("the address", () => browser.run(() => location.hash.includes("order=153&")));
      assert.match(await saved("#save-csv"), /^magic-square-153-classic.csv \d+,/);
    });

    test("a scan is drawn, read out and saved", async () => {
      await open("#scans?scan=snake&rows=8&cols=32");
      await sees("Row 1, column 1 is step 0");
      await browser.type("#path .frame", RIGHT);
      await sees("Row 1, column 2 is step 1");
      assert.match(await saved("#save-path-png"), /^snake-8x32.png .PNG/);
    });

    test("nothing was thrown", async () => {
      assert.deepEqual(await browser.run(() => window.faults), []);
    });
  });
}
