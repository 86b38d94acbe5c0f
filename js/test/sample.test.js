import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { assertNormalMagic } from "./oracles.js";

async function draws(grid, options) {
  const squares = [];
  for await (const { cells } of m.sample(grid, options)) squares.push(cells);
  return squares;
}

test("draws are solutions, and a seed repeats them", async () => {
  const squares = await draws(6, { count: 3, seed: 1 });
  assert.equal(new Set(squares.map(String)).size, 3);
  for (const square of squares) assertNormalMagic(square);
  for await (const { cells } of m.sample(6, { seed: 1n })) {
    assert.deepEqual(cells, squares[0]);
    break;
  }
  assert.notDeepEqual(await draws(4, { count: 5 }), await draws(4, { count: 5 }));
  assert.deepEqual(await draws(4, { count: 0 }), []);
});

test("an estimate comes with its error", async () => {
  const found = await m.estimate(6, { relativeError: 0.05, upToSymmetry: true, seed: 1 });
  assert.ok(found.relativeError > 0 && found.relativeError <= 0.05);
  assert.ok(Math.abs(10 ** found.log10Count / 1.7753889e19 - 1) < 0.2);
  const exact = await m.estimate(4);
  assert.deepEqual([Math.round(10 ** exact.log10Count), exact.relativeError], [7040, 0]);
  const none = await m.estimate(6, { properties: "associative" });
  assert.deepEqual(none, { log10Count: -Infinity, relativeError: 0 });
});

test("a stopped estimate gives what is known", async () => {
  const controller = new AbortController();
  const { log10Count } = await m.estimate(7, {
    properties: "associative",
    relativeError: 1e-9,
    signal: controller.signal,
    onProgress: (share) => share > 0 && controller.abort(),
  });
  assert.ok(log10Count > 18.5 && log10Count < 19.5);
  await assert.rejects(m.estimate(64, { signal: AbortSignal.timeout(1) }), {
    name: "TimeoutError",
  });
});

test("other problems are refused with the reason", async () => {
  await assert.rejects(draws(6, { properties: "associative" }), m.NoSolutionError);
  await assert.rejects(draws(5, { properties: "pandiagonal" }), { status: "SAMPLE_KIND" });
  await assert.rejects(m.estimate(5, { numbers: "any" }), { status: "SAMPLE_NUMBERS" });
  await assert.rejects(m.estimate(5, { relativeError: 0 }), { status: "TARGET_ERROR" });
  await assert.rejects(m.estimate(5, { relativeError: "1%" }), TypeError);
});
