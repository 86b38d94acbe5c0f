import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { field, inPage, press, saved, sees, settled, visit } from "./browser.js";

const pages = (page) =>
  page.$$eval("#pages img", (images) => images.map((image) => decodeURIComponent(image.src)));
const poppler = (tool, pdf, ...rest) =>
  execFileSync(tool, ["-", ...rest], { input: pdf, encoding: "utf8" });

inPage("a link reopens the same sheet, and Back the one before", "#worksheets", async (page) => {
  const first = await pages(page);
  await press(page, "New puzzles");
  const second = await pages(page);
  assert.notDeepEqual(second, first);
  await page.reload();
  await sees(page, "Page 1 of");
  assert.deepEqual(await pages(page), second);
  await page.goBack();
  await page.waitForFunction(
    (svg) => decodeURIComponent(document.querySelector("#pages img").src) === svg,
    first[0],
  );
  await visit(page, "#worksheets?seed=1&version=0.0.1");
  await sees(page, "made with version 0.0.1");
});

inPage(
  "the PDF and the printout have the pages on screen",
  "#worksheets?count=14&numbers=negative",
  async (page) => {
    const title = "<script>Année 5 & 6</script>";
    await field(page, "Title").fill(title);
    for (const [paper, size] of [
      ["a4", /A4/],
      ["letter", /letter/],
    ]) {
      await field(page, "Paper").selectOption(paper);
      await settled(page);
      const count = (await pages(page)).length;
      assert.ok(count > 2);
      for (const pdf of [
        readFileSync(await saved(page, "Save PDF")),
        await page.pdf({ preferCSSPageSize: true }),
      ]) {
        const [facts, text] = [poppler("pdfinfo", pdf), poppler("pdftotext", pdf, "-")];
        assert.match(facts, new RegExp(`Pages: +${count}\n`));
        assert.match(facts, size);
        assert.ok(text.includes(title) && !text.includes("Make a worksheet"));
      }
    }
  },
);

inPage(
  "limits get a message, and a long search can be stopped",
  "#worksheets?size=3&level=hard",
  async (page) => {
    await sees(page, "Hard puzzles come in sizes 4 × 4 to 6 × 6");
    assert.ok(await page.getByRole("button", { name: "Print" }).isDisabled());
    await field(page, "Puzzles").fill("1000000");
    await sees(page, "from 1 to 100");
    await field(page, "Size").selectOption("6");
    // Slow work would race the click, so the button is pressed the moment that it shows.
    await page.$eval("#worksheets-view .busy", (busy) => {
      const observer = new MutationObserver(() => {
        if (busy.hidden) return;
        observer.disconnect();
        busy.querySelector("button").click();
      });
      observer.observe(busy, { attributes: true });
    });
    await field(page, "Puzzles").fill("100");
    await sees(page, "Stopped");
    await visit(page, "#worksheets");
    await sees(page, "Page 1 of");
  },
);
