import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { field, inPage, saved, sees } from "./browser.js";

inPage(
  "a square shows as numbers or colours, and saves as both",
  "#squares?order=3",
  async (page) => {
    assert.equal((await page.locator("#square td").allTextContents()).join(""), "816357492");
    assert.equal(readFileSync(await saved(page, "Save CSV"), "utf8"), "8,1,6\n3,5,7\n4,9,2\n");
    assert.match(readFileSync(await saved(page, "Save SVG"), "utf8"), /^<svg.*>15</s);

    await field(page, "Order").fill("301");
    await sees(page, "Every line adds up to 13,635,601");
    await page.locator("canvas.map").hover({ position: { x: 272, y: 272 } });
    await sees(page, "Row 151, column 151 holds 45,301.");
    assert.match(readFileSync(await saved(page, "Save SVG"), "utf8"), /^<svg.*image\/png/);

    await field(page, "Method").selectOption("lux");
    await sees(page, "This method is for orders 6, 10, 14");
    await field(page, "Order").fill("1e9");
    await sees(page, "from 1 to 2000");
  },
);
