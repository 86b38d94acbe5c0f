import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { refused } from "./oracles.js";

const CELLS = ["8", "1", "0", "0", "", "", "", "", ""];

test("attempts are held to the puzzle's rules", async () => {
  const attempts = Object.entries({ 2: "7", 4: "5", 8: "2/" }).map(([at, text]) => [+at, text]);
  const marking = m.markPuzzle(CELLS, { attempts, sum: "15" });
  assert.deepEqual([marking.guess, marking.hasBlankZero], ["fits", true]);
  assert.deepEqual(marking.rules, { properties: "magic", sum: "15" });
  assert.deepEqual(marking.cells.slice(0, 5), ["8", "1", "7", null, "5"]);
  assert.match(marking.slips[0].text, /the 1st row adds up to 16, not 15/);
  assert.deepEqual([marking.typos[0].place, marking.typos[0].isUnfinished], [8, true]);
  assert.equal((await m.solve(marking.givens, marking.rules)).cells.join(""), "816357492");

  refused(() => m.markPuzzle(CELLS.slice(1)), "SHAPE");
  refused(() => m.markPuzzle(CELLS, { attempts: [[9, "1"]] }), "SHAPE");
  assert.throws(() => m.markPuzzle([8]), TypeError);
});

test("a paste may be one row", () => {
  assert.deepEqual(m.readPaste("8\t\t6\r\n", 3), { rows: 1, cells: ["8", "", "6"], remarks: [] });
  refused(() => m.readPaste("8 1 6", 2), "INPUT");
});
