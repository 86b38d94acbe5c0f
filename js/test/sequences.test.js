import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { arrangements, range, refused, same, sums } from "./oracles.js";

test("the spiral is a walk that turns right wherever it can", () => {
  const points = [];
  for (
    let [x, y, dx, dy, leg] = [0, 0, 1, 0, 2];
    points.length < 121;
    [dx, dy, leg] = [0 - dy, dx, leg + 1]
  ) {
    for (let step = 0; step < leg >> 1; step++, x += dx, y += dy) points.push([x, y]);
  }
  points.length = 121;
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const grid = m.spiral(5);
  same(
    points.map(([x, y]) => grid[(y + 5) * 11 + x + 5]),
    range(121, 1),
  );
  same(m.spiralPoints(1, 121), points.flat());
  same(m.spiralValue(xs, ys), range(121, 1));
  assert.deepEqual(m.spiralPoint(range(121, 1)), [Float64Array.from(xs), Float64Array.from(ys)]);
});

test("the spiral is exact far out", () => {
  const corner = (2n * 10n ** 9n + 1n) ** 2n;
  assert.equal(m.spiralValue(1e9, -1e9), corner);
  assert.deepEqual(m.spiralValue([1e9], [-1e9]), BigUint64Array.of(corner));
  assert.deepEqual(m.spiralPoint(corner), [1e9, -1e9]);
  refused(() => m.spiralPoint(0), "VALUE_RANGE");
  refused(() => m.spiralValue(2 ** 40, 0), "OVERFLOW");
});

test("permutations come in dictionary order", () => {
  const all = arrangements(range(8));
  same(m.permutations(8), all.flat());
  same(m.permutations(8, { firstRank: 40_000 }), all.slice(40_000).flat());
  for (const rank of [0, 1, 777, 40_319]) {
    same(m.permute(8, rank), all[rank]);
    assert.equal(m.permutationRank(all[rank]), rank);
  }
  assert.deepEqual(m.permute([..."abcd"], 13), [..."cadb"]);
  assert.deepEqual(
    m.permute(Float32Array.of(0.5, 2), 0, { order: "insertion" }),
    Float32Array.of(2, 0.5),
  );
  assert.equal(m.permutationRank(m.permute(25, 2n ** 64n - 1n)), 2n ** 64n - 1n);
  refused(() => m.permute(3, 6), "RANK_RANGE");
  refused(() => m.permutations(3, { firstRank: 5, count: 2 }), "RANK_RANGE");
  refused(() => m.permutations(15), "NO_MEMORY");
  refused(() => m.permutationRank([0, 0]), "NOT_PERMUTATION");
});

test("the next permutation doesn't tell equal items apart", () => {
  const seen = [];
  for (let items = [2, 10, 10]; items; items = m.nextPermutation(items)) seen.push(items.join());
  assert.deepEqual(seen, ["2,10,10", "10,2,10", "10,10,2"]);
});

test("the first magic permutation is the first that a naive search meets", () => {
  const all = [1, 2].flatMap((first) =>
    arrangements(range(9, 1).toSpliced(first - 1, 1)).map((rest) => [first, ...rest]),
  );
  const rank = all.findIndex((cells) => cells[4] === 5 && sums(cells).length === 1);
  assert.deepEqual(m.firstMagic3x3(range(9, 1)), { square: Int32Array.from(all[rank]), rank });
  assert.throws(() => m.firstMagic3x3([...range(8), 100]), m.NoSolutionError);
});
