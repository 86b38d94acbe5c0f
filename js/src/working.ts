/** The working of a puzzle, step by step. */

import { whole } from "./arguments.js";
import { core } from "./core.js";
import { NoSolutionError } from "./errors.js";
import type { Grid } from "./grid.js";
import type { Difficulty } from "./names.js";
import { questionSpec } from "./question.js";
import type { SolveOptions } from "./search.js";
import { finish } from "./slices.js";
import type { Exact, Solution } from "./values.js";

export interface Step {
  /** Such as "subtraction". Each rule adds details of its own to the step. */
  rule: string;
  /** The cell that the step fills. Both are null for the step that finds the sum. */
  row: number | null;
  col: number | null;
  value: Exact;
  /** The step as a sentence. */
  text: string;
  [detail: string]: unknown;
}

export interface Working {
  /** Each by the simplest rule that gets further. The next hint is those up to the first cell. */
  steps: Step[];
  /** The level whose rules they need, or null if none is enough. */
  difficulty: Difficulty | null;
  /** Where the steps run into a contradiction, if they do. */
  deadEnd: { text: string } | null;
  /** Null if there is none, and then `reason` says why. */
  solution: Solution | null;
  reason: string | null;
}

/** Solves a puzzle of up to 1,000 blanks, and gives the working. */
export async function explain(grid: Grid | number, options: SolveOptions = {}): Promise<Working> {
  const [spec, seed] = [questionSpec(grid, options, ["seed"]), whole("seed", options.seed ?? 0)];
  return finish(
    () => new (core().Explaining)(spec, seed),
    options,
    (job) => {
      try {
        return { solution: job.solution(), reason: null, ...job.working() };
      } catch (error) {
        if (!(error instanceof NoSolutionError)) throw error;
        return { solution: null, reason: error.message, ...job.working() };
      }
    },
  );
}
