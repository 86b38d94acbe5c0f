// Worksheets, and the links that have been handed out.

import assert from "node:assert/strict";
import { field, inPage, press, sees, settled, visit } from "./browser.js";
import { inSight, SCREENS } from "./cells.js";
import { RELEASED, shownIn } from "./released.js";

const shown = (page) => page.evaluate(shownIn);
const seed = (page) => /seed=(\d+)/.exec(page.url())[1];

inPage("released links open the same view, with the same puzzles", "#squares", async (page) => {
  for (const { link, shows } of RELEASED) {
    await visit(page, link);
    assert.equal(await shown(page), shows, link);
    assert.equal(await page.locator("#page-problem").textContent(), "");
    assert.equal(await page.getByText("cut short").filter({ visible: true }).count(), 0);
  }
});

inPage(
  "a link that is cut short in or before its seed says so",
  "#worksheets?size=3&count=1",
  async (page) => {
    await press(page, "New puzzles");
    const link = new URL(page.url()).hash;
    assert.equal(await page.locator("#link-note").textContent(), "");
    const [start, end] = [link.indexOf("?") + 1, link.indexOf("&version")];
    const cuts = Array.from({ length: end - start + 1 }, (_, index) => start + index);
    for (const cut of cuts.filter(
      (cut) => cut >= link.indexOf("seed") || "&?".includes(link[cut - 1]) || link[cut] === "&",
    )) {
      await visit(page, link.slice(0, cut));
      await inSight(page, "was cut short");
    }
    await page.reload();
    await sees(page, "was cut short");
  },
);

inPage("a fresh visit gives new puzzles", "#worksheets", async (page) => {
  const [first, puzzles] = [seed(page), await shown(page)];
  await visit(page, "#worksheets");
  assert.notEqual(seed(page), first);
  assert.notEqual(await shown(page), puzzles);
});

inPage("the file is named after the title", "#worksheets", async (page) => {
  for (const [title, name] of [
    ["Class 5b: ../week 3", "class-5b-week-3.pdf"],
    ["?!", "magic-squares.pdf"],
  ]) {
    await field(page, "Title").fill(title);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save PDF")]);
    assert.equal(download.suggestedFilename(), name);
  }
});

inPage(
  "a size offers only its own levels",
  "#worksheets?size=4&level=hard&count=1",
  async (page) => {
    const levels = () => page.locator("[name=level] option:not([disabled])").allTextContents();
    await sees(page, "Pupils must try a number");
    assert.deepEqual(await levels(), ["Easy", "Medium", "Hard"]);
    await field(page, "Size").selectOption("3");
    await sees(page, "Pupils list the unused numbers");
    assert.deepEqual(await levels(), ["Easy", "Medium"]);
    await settled(page);
    await sees(page, "Page 1 of");
  },
);

for (const screen of SCREENS) {
  const name = `what Worksheets says is in sight at ${screen.viewport.width} pixels`;
  const body = async (page) => {
    await sees(page, "1 in use");
    assert.ok(await field(page, "Title").isVisible());
    await press(page, "Save PDF");
    await inSight(page, "Print can save it as a PDF");
    await page.evaluate(() => {
      window.print = () => document.body.classList.add("printed");
    });
    await press(page, "Print to a PDF");
    assert.equal(await page.locator(".printed").count(), 1);

    await field(page, "Puzzles").fill("0");
    await inSight(page, "from 1 to 100");
    await field(page, "Size").selectOption("6");
    await field(page, "Level").selectOption("hard");
    // The worker is held up, so that the work can't end before it is stopped.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = () => {};
      window.resume = () => Object.assign(Worker.prototype, { postMessage });
    });
    await field(page, "Puzzles").fill("1");
    await inSight(page, page.getByRole("progressbar"));
    await press(page, "Stop");
    await inSight(page, "Stopped");
    await page.evaluate(() => window.resume());
    await press(page, "Try again");
    await sees(page, "Page 1 of");
  };
  inPage(
    name,
    `#worksheets?title=${encodeURIComponent("Kwadraty Łucji")}&version=0.1.0`,
    body,
    screen,
  );
}
