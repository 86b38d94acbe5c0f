import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { range, refused, same } from "./oracles.js";

const CURVES = ["hilbert", "morton"];

/** A level at a time: the point's corner of the cube gives a digit, and the cube is then turned. */
function key(coordinates, curve, bits) {
  const point = Array.from(coordinates, BigInt);
  let found = 0n;
  for (let level = BigInt(bits) - 1n; level >= 0n; level--) {
    const corner = point.map((x) => (x >> level) & 1n);
    for (const [axis, bit] of corner.entries()) {
      found = (found << 1n) | (curve === "morton" ? corner.at(-1 - axis) : bit ^ (found & 1n));
      if (curve === "morton") continue;
      if (bit) point[0] = ~point[0];
      else [point[0], point[axis]] = [point[axis], point[0]];
    }
  }
  return found;
}

const scattered = (length, bits) => range(length).map((at) => (at ** 2 * 2654435761) % 2 ** bits);
const keysOf = (points, dims, curve, bits) =>
  range(points.length / dims).map((at) =>
    key(points.slice(at * dims, (at + 1) * dims), curve, bits),
  );
const order = (keys) => range(keys.length).sort((a, b) => Number(keys[a] - keys[b]));

test("keys follow the definition, and give their points back", () => {
  for (const curve of CURVES)
    for (const dims of [2, 3, 4, 7, 16]) {
      const bits = Math.floor(64 / dims);
      const points = scattered(40 * dims, bits);
      const expected = BigUint64Array.from(keysOf(points, dims, curve, bits));
      for (const form of [points, Uint32Array.from(points), points.map(BigInt)])
        assert.deepEqual(m.keys(form, dims, curve), expected);
      assert.deepEqual(m.keyPoints(expected, dims, curve, { bits }), Uint32Array.from(points));
    }
});

test("ranges hold the box", () => {
  for (const curve of CURVES) {
    const cells = range(20).flatMap((at) => [1 + (at % 5), 2 + Math.floor(at / 5)]);
    const inside = BigUint64Array.from(keysOf(cells, 2, curve, 3)).sort();
    const ranges = m.keyRanges([1, 2], [5, 5], curve, { bits: 3 });
    const listed = ([first, last]) =>
      range(Number(last - first) + 1).map((at) => first + BigInt(at));
    assert.deepEqual(ranges.flatMap(listed), [...inside]);
    const one = m.keyRanges([1, 2], [5, 5], curve, { bits: 3, maxRanges: 1 });
    assert.deepEqual(one, [[inside[0], inside.at(-1)]]);
  }
});

test("argsort is stable, and scales floats and integers that don't fit", () => {
  const cells = [...scattered(600, 4), 0, 0, 0, 15, 15, 15];
  for (const curve of CURVES) {
    const expected = order(keysOf(cells, 3, curve, 4));
    const forms = [
      cells,
      Float32Array.from(cells, (x) => x / 4 - 3),
      Int8Array.from(cells, (x) => x - 7),
      BigInt64Array.from(cells, (x) => BigInt(x) << 40n),
      cells.map((x) => (x - 7.5) * 2e307),
    ];
    for (const form of forms) same(m.argsort(form, 3, curve, { bits: 4 }), expected);
    const within = m.argsort(cells, 3, curve, { bits: 5, bounds: [0, [32, 32, 32]] });
    same(within, order(keysOf(cells, 3, curve, 5)));
    same(m.argsort([1.5, 2, 1.5, 2, 1.5, 1], 2, curve), [2, 0, 1]);
    same(m.argsort(new Float64Array(), 2, curve), []);
  }
});

test("bad points, keys and boxes are refused", () => {
  refused(() => m.keys([0, -1], 2, "hilbert"), "POINT_RANGE");
  refused(() => m.keys([0, 256], 2, "hilbert", { bits: 8 }), "POINT_RANGE");
  refused(() => m.keys([0, 0.5], 2, "hilbert"), "NOT_INTEGER");
  refused(() => m.keys([0, 1, 2], 2, "hilbert"), "SHAPE");
  refused(() => m.keys([], 0, "hilbert"), "KEY_SIZE");
  refused(() => m.keys([0, 1], 2, "snake"), "UNKNOWN_KIND");
  refused(() => m.keyPoints([1n << 63n], 3, "morton"), "KEY_RANGE");
  refused(() => m.keyRanges([2, 0], [1, 1], "morton"), "BOX_ORDER");
  refused(() => m.argsort([0, Number.NaN], 2, "morton"), "POINT_RANGE");
  refused(() => m.argsort([0, 2], 2, "morton", { bounds: [0, 1] }), "POINT_RANGE");
  refused(() => m.argsort([0, 1], 2, "morton", { bounds: [1, 0] }), "BOX_ORDER");
  assert.throws(() => m.argsort([0, "1"], 2, "morton"), TypeError);
});

test("a box is scanned layer by layer or along a curve", () => {
  const snake = [0, 1, 2, 5, 4, 3, 9, 10, 11, 8, 7, 6];
  assert.deepEqual(m.volumeOffsets("snake", 2, 2, 3), Int32Array.from(snake));
  const options = { reverse: true, type: Uint8Array };
  assert.deepEqual(m.volumeOffsets("snake", 2, 2, 3, options), Uint8Array.from(snake).reverse());
  const cells = range(90).flatMap((at) => [at % 6, Math.floor(at / 6) % 5, Math.floor(at / 30)]);
  same(m.volumeOffsets("morton", 3, 5, 6), order(keysOf(cells, 3, "morton", 3)));
  refused(() => m.volumeOffsets("zigzag", 2, 2, 2), "UNKNOWN_KIND");
  refused(() => m.volumeOffsets("snake", 9, 9, 9, { type: Uint8Array }), "TYPE_TOO_SMALL");
});
