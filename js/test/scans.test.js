import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as m from "magicsq";
import { range, refused, SORTED_SCANS, same, sorted, walk } from "./oracles.js";

const SHAPES = [
  [0, 3],
  [1, 1],
  [1, 9],
  [7, 1],
  [8, 8],
  [13, 21],
  [40, 33],
  [290, 301],
];
const PUBLIC_DATA = process.env.MAGICSQ_PUBLIC_DATA;

test("offsets are those of naive walkers", () => {
  for (const scan of SORTED_SCANS) {
    for (const [rows, cols] of SHAPES)
      same(m.scanOffsets(scan, rows, cols), walk(scan, rows, cols));
  }
  same(m.scanOffsets("clockwise", 3, 3), [0, 1, 2, 5, 8, 7, 6, 3, 4]);
  same(m.scanOffsets("outward", 3, 3), [4, 5, 8, 7, 6, 3, 0, 1, 2]);
  same(m.scanOffsets("outward", 2, 2, { center: [1, 1] }), [3, 2, 0, 1]);
  same(
    m.scanOffsets("snake", 2, 3, { transpose: true, flipCols: true, reverse: true }),
    [3, 0, 1, 4, 5, 2],
  );
});

test("Hilbert's curve is the published one", {
  skip: !PUBLIC_DATA && "it needs MAGICSQ_PUBLIC_DATA",
}, () => {
  const names = readdirSync(`${PUBLIC_DATA}/curves`).filter((name) => /^[gh]ilbert/.test(name));
  assert.ok(names.length > 0);
  for (const name of names) {
    const [rows, cols] = name
      .match(/(\d+)x(\d+)/)
      .slice(1)
      .map(Number);
    const table = readFileSync(`${PUBLIC_DATA}/curves/${name}`, "utf8").trim().split(/\s+/);
    same(m.scanOffsets("hilbert", rows, cols), table.map(Number));
  }
});

test("moves, maps and the step matrix follow the offsets, for every scan", () => {
  for (const { name: scan } of m.scans) {
    for (const [rows, cols] of SHAPES) {
      const options = { flipRows: rows % 2 === 1, transpose: cols % 2 === 1 };
      const [offsets, all] = [m.scanOffsets(scan, rows, cols, options), range(rows * cols)];
      same(sorted(offsets), all);
      for (const type of [Uint8Array, Int16Array, Float32Array, Float64Array]) {
        const matrix = type.from(all);
        const sequence = m.gather(matrix, rows, cols, scan, options);
        assert.deepEqual(sequence, type.from(offsets));
        assert.deepEqual(m.scatter(sequence, rows, cols, scan, options), matrix);
      }
      const steps = m.scanStepMatrix(scan, rows, cols, options);
      same(
        offsets.map((offset) => steps[offset]),
        all,
      );
      const [down, across] = m.scanCell(scan, rows, cols, all, options);
      same(
        down.map((row, step) => row * cols + across[step]),
        offsets,
      );
      same(m.scanStep(scan, rows, cols, down, across, options), all);
    }
  }
});

test("a window of a vast grid is exact", () => {
  const cols = 2n ** 62n;
  const window = m.scanOffsets("snake", 2, cols, { firstStep: cols - 1n, count: 3 });
  assert.deepEqual(window, BigUint64Array.of(cols - 1n, 2n * cols - 1n, 2n * cols - 2n));
  assert.deepEqual(m.scanCell("snake", 2, cols, cols), [1, cols - 1n]);
  assert.equal(m.scanStep("snake", 2, cols, 1, 0), 2n * cols - 1n);
  refused(() => m.scanOffsets("snake", 2, cols), "NO_MEMORY");
});

test("pixels, batches and plain arrays move as wholes", () => {
  const order = walk("zigzag", 3, 4);
  for (const channels of [1, 2, 3, 4, 5, 6, 12, 16, 17]) {
    const images = Uint8ClampedArray.from(range(2 * 12 * channels), (index) => index % 251);
    const cells = [0, 12].flatMap((start) => order.map((offset) => start + offset));
    const expected = Uint8ClampedArray.from(
      cells.flatMap((cell) => [...images.subarray(cell * channels, (cell + 1) * channels)]),
    );
    assert.deepEqual(m.gather(images, 3, 4, "zigzag", { channels, batch: 2 }), expected);
    assert.deepEqual(m.scatter(expected, 3, 4, "zigzag", { channels, batch: 2 }), images);
    assert.deepEqual(
      m.gather(images, 3, 4, "zigzag", { channels, batch: 2, out: images }),
      expected,
    );
  }
  assert.equal(m.gather([..."abcdef"], 2, 3, "snake").join(""), "abcfed");
});

test("blocks have an order, and a rule at the edges", () => {
  const panels = { block: [2, 2], blockOrder: "snake" };
  same(
    m.scanStepMatrix("snake", 4, 4, panels),
    [0, 1, 4, 5, 3, 2, 7, 6, 12, 13, 8, 9, 15, 14, 11, 10],
  );
  same(
    m.scanOffsets("raster", 1, 4, { block: [1, 2], blockOrder: { scan: "raster", reverse: true } }),
    [2, 3, 0, 1],
  );

  const expected = {
    repeat: [1, 2, 4, 5, 3, 3, 6, 6],
    zero: [1, 2, 4, 5, 3, 0, 6, 0],
    skip: [1, 2, 4, 5, 3, 6],
  };
  for (const matrix of [range(6, 1), Int16Array.from(range(6, 1))]) {
    for (const [edge, sequence] of Object.entries(expected)) {
      const gathered = m.gather(matrix, 2, 3, "raster", { block: [2, 2], edge });
      same(gathered, sequence);
      same(m.scatter(gathered, 2, 3, "raster", { block: [2, 2], edge }), matrix);
      assert.equal(m.scanLength("raster", 2, 3, { block: [2, 2], edge }), sequence.length);
    }
  }
  const padded = { block: [2, 2], edge: "zero" };
  same(m.scanOffsets("raster", 2, 3, padded), [0, 1, 3, 4, 2, -1, 5, -1]);
  assert.deepEqual(m.scanCell("raster", 2, 3, 5, padded), [-1, -1]);
  same(m.scanCell("raster", 2, 3, [4, 5], padded)[1], [2, -1]);
  refused(
    () => m.scanOffsets("raster", 16, 16, { block: [3, 3], edge: "zero", type: Uint8Array }),
    "TYPE_TOO_SMALL",
  );
  refused(() => m.gather(range(6), 2, 3, "raster", { block: [2, 2] }), "BLOCK_SHAPE");
});

test("a table of one's own may be partial", () => {
  same(m.gather(Uint8Array.of(5, 6, 7, 8), 2, 2, [3, 0, 1, 2]), [8, 5, 6, 7]);
  for (const type of [Array, Float32Array]) {
    same(m.gather(type.of(5, 6, 7, 8), 2, 2, [3, -1, 0], { partial: true }), [8, 0, 5]);
    const out = type.of(1, 1, 1, 1);
    same(m.scatter(type.of(8, 9, 5), 2, 2, [3, -1, 0], { partial: true, out }), [5, 1, 1, 8]);
  }
  same(m.scanStepMatrix([3, -1, 0], 2, 2, { partial: true }), [2, -1, -1, 0]);
  refused(() => m.gather(range(4), 2, 2, [3, 0]), "NOT_PERMUTATION");
  refused(() => m.gather(range(4), 2, 2, [3, 3], { partial: true }), "NOT_PERMUTATION");
});

test("bad arguments are refused by name", () => {
  refused(() => m.gather(new Int32Array(8), 3, 3, "zigzag"), "SHAPE");
  refused(() => m.scanOffsets("spiral", 3, 3), "UNKNOWN_KIND");
  refused(() => m.scanOffsets("snake", 3, 3, { center: [1, 1] }), "UNKNOWN_KIND");
  refused(() => m.scanOffsets("snake", 3, 3, { block: [2, 2], edge: "wrap" }), "UNKNOWN_KIND");
  refused(() => m.scanOffsets("snake", 3, 3, { firstStep: 8, count: 2 }), "STEP_RANGE");
  refused(() => m.scanOffsets("snake", 2 ** 32, 2 ** 32), "OVERFLOW");
  refused(() => m.scanCell("hilbert", 3, 3, [0, 9]), "STEP_RANGE");
  refused(() => m.scanStep("morton", 3, 3, 3, 0), "CELL_RANGE");
  assert.throws(() => m.gather("abcd", 2, 2, "snake"), TypeError);
  assert.throws(
    () => m.gather(new Int8Array(4), 2, 2, "snake", { out: new Int32Array(4) }),
    TypeError,
  );
});
