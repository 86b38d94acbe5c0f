// What the tests of the Solve view, and of what is in sight, share.

import assert from "node:assert/strict";
import { settled } from "./browser.js";

/** The sizes at which everything that an action says must be in sight. */
export const SCREENS = [
  { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  { viewport: { width: 1280, height: 800 } },
];

export const cell = (page, row, col) =>
  page.getByRole("textbox", { name: `Row ${row}, column ${col}`, exact: true });

/** With `_` for an empty cell. */
export const typed = (page) =>
  page.$$eval(".cell input", (inputs) => inputs.map((input) => input.value || "_").join(" "));

export const puzzle = (cells, rest = "") => {
  const list = cells.split(" ").map((cell) => (cell === "_" ? "" : cell));
  return `#solve?grid=${list.join("_")}&size=${Math.sqrt(list.length)}${rest}`;
};

export async function enter(page, row, col, text) {
  await cell(page, row, col).fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function paste(page, row, col, text) {
  await cell(page, row, col).evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
  await settled(page);
}

/** All of it is on the screen. */
export async function inSight(page, text) {
  const found = typeof text === "string" ? page.getByText(text) : text;
  const isSeen = await found
    .filter({ visible: true })
    .first()
    .evaluate((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth;
    });
  assert.ok(isSeen, `${text} is out of sight`);
}
