/** Completing, listing and counting squares, and making puzzles. A grid may be just its order. */

import { flag, narrow, optional, pair, size, text, type Whole, whole } from "./arguments.js";
import { core } from "./core.js";
import type { Grid } from "./grid.js";
import type { Difficulty } from "./names.js";
import { type PuzzleOptions, questionSpec } from "./question.js";
import { finish, steps, type Watch } from "./slices.js";
import type { Puzzle, Solution } from "./values.js";

export interface SolveOptions extends PuzzleOptions, Watch {
  /** Within one version, a seed always gives the same result. The default is 0. */
  seed?: Whole;
}

export interface CountOptions extends PuzzleOptions, Watch {
  /** Takes only the least of a solution's rotations and reflections that fit the givens. */
  upToSymmetry?: boolean;
  /** Takes one part of so many, from 0. The parts are disjoint, so workers can share the work. */
  shard?: readonly [part: Whole, parts: Whole];
}

export interface MakeOptions extends SolveOptions {
  /** How many cells are shown. By default, none that could be spared. */
  givens?: number;
  /** One of `difficulties`. */
  difficulty?: Difficulty;
}

const SCOPE = ["upToSymmetry", "shard"];

function scopeOf(options: CountOptions): [boolean, bigint, bigint] {
  return [flag("upToSymmetry", options.upToSymmetry), ...pair("shard", options.shard ?? [0, 1])];
}

/** Completes a grid. Rejects with a `NoSolutionError` once it is proved that nothing does. */
export async function solve(grid: Grid | number, options: SolveOptions = {}): Promise<Solution> {
  const [spec, seed] = [questionSpec(grid, options, ["seed"]), whole("seed", options.seed ?? 0)];
  return finish(
    () => new (core().Solving)(spec, seed),
    options,
    (job) => job.solution(),
  );
}

/** Yields every completion of a grid, each once. Leaving the loop ends the search. */
export async function* solutions(
  grid: Grid | number,
  options: CountOptions = {},
): AsyncGenerator<Solution, void> {
  const [spec, scope] = [questionSpec(grid, options, SCOPE), scopeOf(options)];
  for await (const [job] of steps(() => new (core().Listing)(spec, ...scope), options)) {
    for (const solution of job.solutions()) {
      options.signal?.throwIfAborted();
      yield solution;
    }
  }
}

/** Counts the completions of a grid, without listing them. */
export async function count(grid: Grid | number, options: CountOptions = {}): Promise<Whole> {
  const [spec, scope] = [questionSpec(grid, options, SCOPE), scopeOf(options)];
  return finish(
    () => new (core().Counting)(spec, ...scope),
    options,
    (job) => narrow(job.count()),
  );
}

/** Makes a puzzle that has exactly one solution, and shows the givens of `grid` among its own. */
export async function puzzle(grid: Grid | number, options: MakeOptions = {}): Promise<Puzzle> {
  const spec = questionSpec(grid, options, ["seed", "givens", "difficulty"]);
  const seed = whole("seed", options.seed ?? 0);
  const givens = optional(size, "givens", options.givens);
  const difficulty = optional(text, "difficulty", options.difficulty);
  const start = () => new (core().Puzzling)(spec, seed, givens, difficulty);
  const [cells, solution] = await finish(start, options, (job) => job.puzzle());
  return { grid: cells, solution };
}
