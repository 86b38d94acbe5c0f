// Opens the built page from its file, as a double click does.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const FILE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "dist/web/index.html");
export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 860 };

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** A test with a page of its own, which must throw nothing and ask for nothing but itself. */
export function inPage(name, hash, body, { address = pathToFileURL(FILE).href, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: DESKTOP, locale: "en-GB", ...options });
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(address))
        faults.push(request.url());
    });
    try {
      await page.goto(address + hash);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function settled(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

export async function visit(page, hash) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }),
    hash,
  );
  await settled(page);
}

/** A control of the view that is on screen, by its label. */
export function field(page, label) {
  return page.locator("section:visible").getByLabel(label).first();
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function sees(page, text) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** The path of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}
