import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { assertNormalMagic, range, same, sorted, sums } from "./oracles.js";

const _ = null;

test("solve keeps the givens", async () => {
  const { cells, exact } = await m.solve([
    [2, 7, _],
    [_, _, _],
    [_, _, _],
  ]);
  assert.deepEqual([cells, exact], [Float64Array.of(2, 7, 6, 9, 5, 1, 4, 3, 8), null]);
  same((await m.solve(Int32Array.of(2, 7, 0, 0, 0, 0, 0, 0, 0))).cells, cells);
  assertNormalMagic((await m.solve(12, { seed: 2n ** 63n })).cells);
});

test("the numbers may be listed, positive or any", async () => {
  const birthday = [22, 4, 20, 14, ...new Array(12)];
  for (const numbers of [range(60, 1), new Set(range(60, 1)), "1..60", "positive"]) {
    const { cells } = await m.solve(birthday, { numbers });
    same(cells.slice(0, 4), [22, 4, 20, 14]);
    same(sums(cells), [60]);
    assert.equal(new Set(cells).size, 16);
  }
  const free = await m.solve(birthday, { numbers: "any" });
  assert.deepEqual([sums(free.cells), free.isOneOfMany], [[60], true]);
  const fixed = await m.solve(["2/3", "1/12", "1/2", _, _, _, _, _, _], { numbers: "any" });
  assert.deepEqual(fixed.exact, ["2/3", "1/12", "1/2", "1/4", "5/12", "7/12", "1/3", "3/4", "1/6"]);
  const tenths = await m.solve([0.8, 0.1, _, _, _, _, _, _, _], {
    numbers: range(9, 1).map((n) => n / 10),
  });
  same(tenths.cells, [0.8, 0.1, 0.6, 0.3, 0.5, 0.7, 0.4, 0.9, 0.2]);
});

test("the famous kinds, and a pool with every sum", async () => {
  assert.equal(await m.count(3, { numbers: "1..12" }), 64);
  assert.equal(await m.count(4, { properties: "mostPerfect", upToSymmetry: true }), 48);
  const { cells } = await m.solve(8, { properties: ["franklin", "magic"] });
  assertNormalMagic(cells);
  assert.equal(cells[0] + cells[1] + cells[2] + cells[3], 130);
  await assert.rejects(m.puzzle(5, { properties: "bordered" }), { status: "PUZZLE_PROPERTY" });
});

test("refusals carry the status's name", async () => {
  await assert.rejects(m.solve([1, 2, 3, _, _, _, _, _, _]), (error) => {
    assert.ok(error instanceof m.NoSolutionError && error instanceof m.MagicsqError);
    return error.status === "NO_SOLUTION" && /1st row/.test(error.message);
  });
  await assert.rejects(m.solve(1e9), { status: "SEARCH_ORDER" });
  await assert.rejects(m.solve(3, { numbers: [1, 2] }), { status: "TOO_FEW_NUMBERS" });
  await assert.rejects(m.solve(3, { properties: "normal" }), { status: "UNKNOWN_FLAG" });
  await assert.rejects(m.solve(["1/0", _, _, _]), { message: /1st row and 1st column/ });
  await assert.rejects(m.count(3, { numbers: "any" }), { status: "ENDLESS" });
  await assert.rejects(m.puzzle(3, { difficulty: "hard" }), { status: "DIFFICULTY_ORDER" });
  await assert.rejects(m.solve(3, { timeout: 1 }), TypeError);
});

// OEIS A006052 and A027567.
test("counts and lists are the known ones", async () => {
  assert.equal(await m.count(4, { upToSymmetry: true }), 880);
  const parts = await Promise.all(range(3).map((part) => m.count(4, { shard: [part, 3] })));
  assert.equal(parts[0] + parts[1] + parts[2], 7040);
  const seen = new Set();
  for await (const { cells } of m.solutions(4, { properties: "pandiagonal" })) {
    assertNormalMagic(cells);
    seen.add(cells.join());
  }
  assert.equal(seen.size, 384);
});

test("a long search lets timers run, reports progress and stops on a signal", async () => {
  const [controller, shares] = [new AbortController(), []];
  const onProgress = (share) => {
    if (shares.push(share) === 2) setTimeout(() => controller.abort(new Error("enough")));
  };
  await assert.rejects(m.count(6, { signal: controller.signal, onProgress }), /enough/);
  assert.ok(shares.every((share) => share >= 0 && share < 1));
  await assert.rejects(m.solve(3, { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(
    async () => {
      for await (const _solution of m.solutions(6, { signal: AbortSignal.timeout(50) }));
    },
    { name: "TimeoutError" },
  );
  assert.equal(await m.count(3, { onProgress }), 8);
  assert.equal(shares.at(-1), 1);
});

test("a puzzle has one solution, and its working has its level", async () => {
  for (const { name: difficulty } of m.difficulties) {
    const { grid, solution } = await m.puzzle(4, { difficulty, seed: 5 });
    assertNormalMagic(solution.cells);
    assert.equal(await m.count(grid), 1);
    const working = await m.explain(grid);
    assert.equal(working.difficulty, difficulty);
    for (const { row, col, value } of working.steps) if (row !== null) grid[4 * row + col] = value;
    same(grid, solution.cells);
  }
});

test("the working of a puzzle with no solution gives the reason", async () => {
  const { solution, reason } = await m.explain([1, _, _, _, 5, _, _, _, _]);
  assert.equal(solution, null);
  assert.ok(reason.length > 0);
});

test("a worksheet has different answers, and pages in which the title stays text", async () => {
  const sheet = await m.worksheet(3, { count: 8, difficulty: "easy" });
  assert.equal(new Set(sheet.puzzles.map(({ solution }) => solution.cells.join())).size, 8);
  for (const { solution } of sheet.puzzles) same(sorted(solution.cells), range(9, 1));
  const pages = sheet.pages({ title: "<b>&", paper: "letter" });
  assert.match(pages[0].svg, /width="215.9mm"/);
  assert.ok(!pages[0].svg.includes("<b>") && pages.at(-1).hasOnlyAnswers);
  assert.ok(sheet.pages({ answers: "none" }).every((page) => !page.hasOnlyAnswers));
  assert.equal(new TextDecoder().decode(sheet.pdf().subarray(0, 5)), "%PDF-");

  const { puzzles } = await m.worksheet(3, {
    ownNumbers: "negative",
    hideSum: true,
    difficulty: "easy",
  });
  assert.equal(new Set(puzzles.flatMap(({ solution }) => sums(solution.cells))).size, 6);
  await assert.rejects(m.worksheet(4, { count: 1e9 }), m.MagicsqError);
});
