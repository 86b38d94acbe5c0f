// Squares and Scans: their pictures, files and tables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { field, inPage, press, ROOT, saved, sees, settled, visit } from "./browser.js";
import { inSight, SCREENS } from "./cells.js";

const PANELS = "#scans?scan=raster&rows=4&cols=4&blocks=1&blockRows=2&blockCols=2&table=steps";

const code = (page, id) => page.locator(`#${id}-code`).inputValue();
const table = async (page) => (await code(page, "table")).split("{")[1].match(/\d+/g).join(" ");
const drawn = async (page) =>
  decodeURIComponent(await page.locator("#path img").getAttribute("src"));
const readout = (page) => page.locator(".readout:visible");
const compile = (input, ...flags) =>
  execFileSync(
    "cc",
    ["-xc", "-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only", ...flags, "-"],
    { input },
  );

inPage("the chain has its own flags, and can turn rows of panels round", PANELS, async (page) => {
  await sees(page, "Flags, which turn each block");
  assert.match(await page.locator("[name=table] :checked").textContent(), /inverse/i);
  for (const [label, steps] of [
    ["Flip columns of the chain", "4 5 0 1 6 7 2 3 12 13 8 9 14 15 10 11"],
    ["Turn every other row of panels round", "4 5 0 1 6 7 2 3 15 14 11 10 13 12 9 8"],
    ["Flip rows of the chain", "15 14 11 10 13 12 9 8 4 5 0 1 6 7 2 3"],
  ]) {
    await field(page, label).check();
    await settled(page);
    assert.equal(await table(page), steps);
  }
  await field(page, "Rows").fill("5");
  await sees(page, "must fill the grid");
});

inPage("the C compiles as it is pasted, and says what made it", "#scans", async (page) => {
  for (const [query, settings] of [
    ["#scans?transpose=1", "hilbert scan (transpose) of 8 rows and 12 columns"],
    ["#scans?rows=1&cols=5", "hilbert scan of 1 row and 5 columns"],
    [
      `${PANELS}&rows=5&edge=zero&chainReverse=1`.replace("rows=4&", ""),
      "raster scan (reverse), with the edge rule zero",
    ],
    [
      `${PANELS}&turnRows=1`,
      "in blocks of 2 x 2, chained by the raster scan, with every other row",
    ],
  ]) {
    await visit(page, `${query}&language=program`);
    const [header, steps] = [await code(page, "table"), await table(page)];
    assert.ok(header.includes(settings), header);
    compile(header, "-std=c89");
    compile((await code(page, "call")).replace("magicsq/", ""), "-std=c99", `-I${ROOT}/include`);

    await field(page, "The call that makes it").selectOption("javascript");
    await settled(page);
    const script = (await code(page, "call"))
      .replace('"magicsq"', JSON.stringify(import.meta.resolve("magicsq")))
      .replace("const", "export const");
    const module = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    assert.equal(Object.values(module)[0].join(" "), steps);
  }
});

inPage("a saved picture has a size, and is the same on every screen", "", async (page) => {
  for (const [link, buttons] of [
    ["#scans?rows=8&cols=32", ["Save SVG", "Save PNG"]],
    ["#scans?rows=40&cols=64", ["Save SVG", "Save PNG"]],
    ["#squares?order=16", ["Save SVG"]],
    ["#squares?order=30", ["Save SVG"]],
  ]) {
    const files = [];
    for (const { viewport } of SCREENS) {
      await page.setViewportSize(viewport);
      await visit(page, link);
      files.push([]);
      for (const name of buttons) files.at(-1).push(readFileSync(await saved(page, name)));
      await inSight(page, "Saved as");
    }
    assert.deepEqual(files[0], files[1]);
    const [svg, png] = files[0];
    const size = /^<svg[^>]* width="(\d+)" height="(\d+)"/.exec(svg).slice(1);
    if (png)
      assert.deepEqual([png.readUInt32BE(16) / 2, png.readUInt32BE(20) / 2], size.map(Number));
  }
});

for (const screen of SCREENS) {
  const name = `pictures can be read and read out at ${screen.viewport.width} pixels`;
  const body = async (page) => {
    for (const [rows, cols, isNumbered] of [
      [8, 32, true],
      [16, 16, true],
      [256, 1, true],
      [3, 256, false],
      [256, 256, false],
    ]) {
      await visit(page, `#scans?scan=raster&rows=${rows}&cols=${cols}&reverse=1`);
      const svg = await drawn(page);
      assert.equal(svg.includes(">255<"), isNumbered);
      assert.match(svg, /fill="#18753c"/);
      const { width, height } = await page.locator("#path img").boundingBox();
      assert.ok(width / cols >= (isNumbered ? 36 : 4), `${rows}×${cols} is ${width} wide`);

      assert.equal(await readout(page).textContent(), `Row ${rows}, column ${cols} is step 0.`);
      await page.locator("#path .frame").press("ArrowUp");
      assert.equal(
        await readout(page).textContent(),
        `Row ${rows - 1}, column ${cols} is step ${cols}.`,
      );
      await inSight(page, readout(page));
      await page.locator("#path img").click({ position: { x: width / 2 + 1, y: height / 2 + 1 } });
      const [row, col] = [rows, cols].map((count) => Math.floor(count / 2) + 1);
      assert.ok((await readout(page).textContent()).startsWith(`Row ${row}, column ${col} is`));
    }
    await press(page, "Copy the C array");
    await inSight(page, "The array is copied.");
    await field(page, "Rows").fill("0");
    await inSight(page, "from 1 to 256");

    await visit(page, "#squares?order=101");
    assert.equal(await readout(page).textContent(), "Row 1, column 51 holds 1.");
    for (let press = 0; press < 10; press++)
      await page.locator("#square .frame").press("Shift+ArrowDown");
    await inSight(page, "Row 101, column 51 holds 10,201.");
  };
  inPage(name, "", body, { ...screen, permissions: ["clipboard-write"] });
}

inPage(
  "order 2,000 has no false pattern, and its CSV is saved",
  "#squares?order=2000",
  async (page) => {
    await sees(page, "One even colour means");
    // Each 4 × 4 block of this square has the same total, so from afar it is even.
    const colours = await page.$eval("canvas.map", (map) => {
      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.equal(colours, 1);
    assert.doesNotMatch(await page.locator("body").textContent(), /legacy/);

    const download = page.waitForEvent("download");
    await page.evaluate(() => {
      document.querySelector("#save-csv").click();
      const order = Object.assign(document.querySelector("[name=order]"), { value: 5 });
      order.dispatchEvent(new Event("input", { bubbles: true }));
      location.hash = "#scans";
    });
    const lines = readFileSync(await (await download).path(), "utf8")
      .trimEnd()
      .split("\n");
    assert.equal(lines.length, 2000);
  },
);

inPage("a burst of changes leaves the right address", "#squares?order=3", async (page) => {
  const writes = await page.evaluate(() => {
    let writes = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...state) => write(...state, writes++);
    }
    const order = document.querySelector("[name=order]");
    for (let step = 0; step < 150; step++) {
      order.stepUp();
      order.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return writes;
  });
  assert.ok(writes < 100);
  await page.waitForURL(/order=153&/);
  await page.goBack();
  await sees(page, "Every line adds up to 15");
});
