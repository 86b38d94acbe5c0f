import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { field, inPage, press, ROOT, sees, settled, visit } from "./browser.js";

const code = (page, id) => page.locator(`#${id}-code`).inputValue();
const numbersIn = (array) => array.split("{")[1].match(/-?\d+/g).map(Number);

inPage(
  "the table is copied as a C array",
  "#scans?scan=snake&rows=4&cols=4&table=steps",
  async (page) => {
    await field(page, "Scan block by block").check();
    await field(page, "Block rows").fill("2");
    await field(page, "Block columns").fill("2");
    await field(page, "Order of the blocks").selectOption("snake");
    await settled(page);
    await press(page, "Copy the C array");
    await sees(page, "The array is copied.");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(numbersIn(copied), [0, 1, 4, 5, 3, 2, 7, 6, 12, 13, 8, 9, 15, 14, 11, 10]);
    await field(page, "Rows").fill("257");
    await sees(page, "from 1 to 256");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

inPage("the C compiles, and the JavaScript makes the table", "#scans", async (page) => {
  const blocks = "rows=5&cols=70&blocks=1&blockOrder=morton&edge=zero&flipRows=1";
  for (const query of [
    "transpose=1&reverse=1",
    "table=steps&flipCols=1",
    blocks,
    `${blocks}&table=steps`,
  ]) {
    await visit(page, `#scans?${query}`);
    const [array, call] = [await code(page, "table"), await code(page, "call")];
    const [, body] = call.split("#include <magicsq/magic.h>");
    const input = `#include "magic.h"\n${array}\nint main(void) {${body} return status; }\n`;
    execFileSync(
      "cc",
      ["-xc", "-std=c99", "-pedantic", "-Werror", "-fsyntax-only", `-I${ROOT}/include`, "-"],
      { input },
    );

    await field(page, "The call that makes it").selectOption("javascript");
    await settled(page);
    const script = (await code(page, "call")).replace(
      '"magicsq"',
      JSON.stringify(import.meta.resolve("magicsq")),
    );
    const module = await import(
      `data:text/javascript,${encodeURIComponent(script.replace("const", "export const"))}`
    );
    assert.deepEqual([...Object.values(module)[0]], numbersIn(array));
  }
});
