// Times the package against JavaScript and against the C library. `make bench-js` runs it.
// Each figure is the best of several rounds, in which the two sides take turns.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import d3Hilbert from "d3-hilbert";
import { count, gather, scanOffsets, square } from "magicsq";

const ROUNDS = 7;
const ROUND_MS = 30;

function legacySquare(n, cells = new Int32Array(n * n)) {
  let [row, col] = [0, n >> 1];
  cells[col] = 1;
  for (let placed = 1; placed < n * n; placed++) {
    if (placed % n === 0) {
      row++;
    } else {
      row = (row - 1 + n) % n;
      col = (col + 1) % n;
    }
    cells[row * n + col] = placed + 1;
  }
  return cells;
}

function d3Table(side) {
  const [curve, offsets] = [d3Hilbert().order(Math.log2(side)), new Int32Array(side * side)];
  for (let step = 0; step < offsets.length; step++) {
    const [x, y] = curve.getXyAtVal(step);
    offsets[step] = y * side + x;
  }
  return offsets;
}

function gatherByTable(matrix, table) {
  const sequence = new Int32Array(table.length);
  for (let step = 0; step < table.length; step++) sequence[step] = matrix[table[step]];
  return sequence;
}

/** The mean over a round, so that the garbage collector is paid for. */
function round(work) {
  const start = performance.now();
  let calls = 0;
  for (let batch = 1; performance.now() - start < ROUND_MS; calls += batch, batch *= 2) {
    for (let call = 0; call < batch; call++) work();
  }
  return (performance.now() - start) / calls;
}

function report(name, ours, peer, theirs) {
  const time = (ms) => (ms < 0.1 ? `${(ms * 1e3).toPrecision(3)} µs` : `${ms.toPrecision(3)} ms`);
  const ratio =
    ours < theirs
      ? `${(theirs / ours).toFixed(1)}× faster`
      : `${(ours / theirs).toFixed(1)}× slower`;
  console.log(`| ${name} | ${time(ours)} | ${peer} | ${time(theirs)} | ${ratio} |`);
}

function compare(name, ours, peer, theirs) {
  assert.deepEqual(ours(), theirs());
  const times = Array.from({ length: ROUNDS }, () => [round(ours), round(theirs)]);
  const best = (side) => Math.min(...times.map((pair) => pair[side]));
  report(name, best(0), peer, best(1));
}

for (const n of [5, 31, 101, 1001]) {
  compare(
    `square(${n})`,
    () => square(n),
    "legacy loop",
    () => legacySquare(n),
  );
}
const [out, reused] = [new Int32Array(1001 ** 2), new Int32Array(1001 ** 2)];
compare(
  "square(1001, { out })",
  () => square(1001, { out }),
  "legacy loop",
  () => legacySquare(1001, reused),
);
compare(
  "square(1001)",
  () => square(1001),
  "copying one",
  () => new Int32Array(out),
);
for (const side of [8, 64, 1024]) {
  compare(
    `Hilbert table, ${side}²`,
    () => scanOffsets("hilbert", side, side),
    "d3-hilbert",
    () => d3Table(side),
  );
}
for (const side of [8, 1001]) {
  const [matrix, table] = [square(side), scanOffsets("zigzag", side, side)];
  compare(
    `zigzag gather, ${side}²`,
    () => gather(matrix, side, side, "zigzag"),
    "table loop",
    () => gatherByTable(matrix, table),
  );
}

let counting = Infinity;
for (let run = 0; run < 200; run++) {
  const start = performance.now();
  assert.equal(await count(4), 7040);
  counting = Math.min(counting, performance.now() - start);
}
report("count(4)", counting, "the C library", Number(execFileSync(process.argv[2])));
