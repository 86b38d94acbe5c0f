// Naive definitions, which share nothing with the library.

import assert from "node:assert/strict";

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

export const sorted = (numbers) => Array.from(numbers).sort((a, b) => a - b);

export function same(actual, expected) {
  assert.deepEqual(Array.from(actual), Array.from(expected));
}

export function refused(call, status) {
  assert.throws(call, { name: "MagicsqError", status });
}

/** The distinct sums of a square's rows, columns and diagonals. */
export function sums(cells) {
  const n = Math.sqrt(cells.length);
  const sum = (at) => range(n).reduce((total, index) => total + cells[at(index)], 0);
  const lines = range(n).flatMap((line) => [(i) => line * n + i, (i) => i * n + line]);
  return [...new Set([...lines, (i) => i * (n + 1), (i) => (i + 1) * (n - 1)].map(sum))];
}

export function assertNormalMagic(cells) {
  const n = Math.sqrt(cells.length);
  same(sorted(cells), range(n * n, 1));
  same(sums(cells), [(n * (n * n + 1)) / 2]);
}

export function siamese(n) {
  const cells = new Array(n * n);
  for (let value = 1, row = 0, col = n >> 1; value <= n * n; value++) {
    cells[row * n + col] = value;
    [row, col] = value % n === 0 ? [row + 1, col] : [(row + n - 1) % n, (col + 1) % n];
  }
  return cells;
}

const spread = (number) => Number.parseInt(number.toString(2), 4);

/** Each of these scans visits the cells in the order of a key. */
const KEYS = {
  raster: (row, col) => [row, col],
  snake: (row, col) => [row, row % 2 ? -col : col],
  diagonal: (row, col) => [row + col, col],
  zigzag: (row, col) => [row + col, (row + col) % 2 ? row : col],
  morton: (row, col) => [2 * spread(row) + spread(col), 0],
};
export const SORTED_SCANS = Object.keys(KEYS);

export function walk(scan, rows, cols) {
  const keys = range(rows * cols).map((at) => KEYS[scan](Math.floor(at / cols), at % cols));
  return range(rows * cols).sort((a, b) => keys[a][0] - keys[b][0] || keys[a][1] - keys[b][1]);
}

export function arrangements(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    arrangements(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}
