/** Fair draws and estimates, of magic, semimagic and associative squares up to order 64. */

import { flag, optional, type Whole, whole, wrongType } from "./arguments.js";
import { core } from "./core.js";
import type { Grid } from "./grid.js";
import { type PuzzleOptions, questionSpec } from "./question.js";
import { steps, type Watch } from "./slices.js";
import type { Solution } from "./values.js";

export interface SampleOptions extends PuzzleOptions, Watch {
  /** How many to draw. By default they never end. */
  count?: Whole;
  /** Within one version, a seed always gives the same draws. The default is a new one each time. */
  seed?: Whole;
}

export interface EstimateOptions extends Omit<SampleOptions, "count"> {
  /** Goes on until the standard error is at most this fraction of the number. The default is 0.01. */
  relativeError?: number;
  /** Takes one solution for all its rotations and reflections that fit the givens. */
  upToSymmetry?: boolean;
}

export interface Estimate {
  /** The number's logarithm. Only a proof that there is no solution gives -Infinity. */
  log10Count: number;
  /** The standard error, as a fraction of the number. It is 0 for an exact count. */
  relativeError: number;
}

function seedOf(options: { seed?: Whole }): bigint {
  return whole("seed", options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
}

/**
 * Yields completions of a grid at random, independently and each with the same chance. Leaving the
 * loop ends the search. Rejects with a `NoSolutionError` once it is proved that there is none.
 */
export async function* sample(
  grid: Grid | number,
  options: SampleOptions = {},
): AsyncGenerator<Solution, void> {
  const spec = questionSpec(grid, options, ["count", "seed"]);
  const [seed, count] = [seedOf(options), optional(whole, "count", options.count)];
  for await (const [job] of steps(() => new (core().Sampling)(spec, seed, count), options)) {
    for (const solution of job.solutions()) {
      options.signal?.throwIfAborted();
      yield solution;
    }
  }
}

/**
 * Estimates the number of completions of a grid. If the signal stops it, it resolves with what it
 * has, and rejects only if too few solutions have been met to tell.
 */
export async function estimate(
  grid: Grid | number,
  options: EstimateOptions = {},
): Promise<Estimate> {
  const spec = questionSpec(grid, options, ["relativeError", "upToSymmetry", "seed"]);
  const { relativeError: target = 0.01, signal } = options;
  if (typeof target !== "number") throw wrongType("relativeError", "a number", target);
  const [upToSymmetry, seed] = [flag("upToSymmetry", options.upToSymmetry), seedOf(options)];
  const start = () => new (core().Estimating)(spec, upToSymmetry, seed, target);
  let best: Float64Array | undefined;
  try {
    for await (const [job] of steps(start, options)) best = job.estimate();
  } catch (error) {
    if (!best || !signal?.aborted || error !== signal.reason) throw error;
  }
  const [log10Count = Number.NaN, relativeError = Number.NaN] = best ?? [];
  return { log10Count, relativeError };
}
