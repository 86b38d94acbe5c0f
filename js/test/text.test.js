import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { refused } from "./oracles.js";

test("a grid reads the same however it was pasted", () => {
  for (const text of [
    "8 . 6\n. 5 .\n4 . 2",
    "8\t\t6\r\n\t5\t\r\n4\t\t2\r\n",
    "\ufeff8,,6\n,5,\n4,,2\n",
    "[[8, null, 6], [null, 5, null], [4, null, 2]]",
    "| 8 | a | 6 |\n|---|---|---|\n| b | 5 | c |\n| 4 | d | 2 |",
  ]) {
    const { order, cells } = m.readGrid(text);
    assert.deepEqual([order, cells], [3, ["8", null, "6", null, "5", null, "4", null, "2"]], text);
  }
  assert.throws(() => m.readGrid("1 2 3\n4 5O 6\n7 8 9"), { status: "INPUT", message: /line 2/ });
});

test("a cell is a number, a blank or a typo", () => {
  assert.deepEqual([" −4 ", "1 1/2", "", "x"].map(m.readCell), ["-4", "1 1/2", null, null]);
  refused(() => m.readCell("1O"), "INPUT");
});

test("sums are kept while a square is filled in", () => {
  const { rows, cols, diagonals } = m.lineSums([0.1, 0.2, "", "1/2"], { sum: 0.3 });
  assert.deepEqual(rows, [
    { sum: "3/10", isFull: true, isRight: true },
    { sum: "1/2", isFull: false, isRight: null },
  ]);
  assert.deepEqual([cols[1].isRight, diagonals[0].sum, diagonals[1].sum], [false, "3/5", "1/5"]);
  assert.equal(m.lineSums([1, 2, 4, 8]).rows[0].isRight, null);
});

test("1 to n² is meant unless something rules it out", () => {
  const grid = (...cells) => Array.from({ length: 9 }, (_, index) => cells[index]);
  assert.equal(m.numbersMeant(grid(8, 1)), undefined);
  for (const other of [grid(10), grid(1, 2, 3), grid(2, 2)])
    assert.equal(m.numbersMeant(other), "any");
  assert.equal(m.numbersMeant(grid(8), { sum: 18 }), "any");
});

test("grids print and draw", () => {
  assert.equal(m.formatGrid(m.square(3), { format: "csv" }), "8,1,6\n3,5,7\n4,9,2\n");
  assert.equal(m.formatGrid([1, 20, null, 4, 5, 6], { cols: 3 }), " 1  20   .\n 4   5   6\n");
  assert.equal(m.drawSquare(m.square(3)).match(/>15</g).length, 8);
  assert.match(m.drawScan("hilbert", 3, 4), /^<svg.*>11<.*<\/svg>\s*$/s);
  assert.throws(() => m.drawScan("snake", 1e5, 1e5), /at most 65536 cells/);
});
