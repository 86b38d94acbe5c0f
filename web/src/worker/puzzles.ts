import {
  type Difficulty,
  explain,
  type LineSums,
  type Marking,
  type MarkOptions,
  markPuzzle,
  NoSolutionError,
  type Paste,
  type PuzzleOptions,
  type Report,
  readPaste,
  type Solution,
  type Step,
  solutions,
  solve,
  type Watch,
} from "magicsq";
import { fullReport } from "./report";

/** A puzzle and the work on it, as they are typed. */
export interface Typed extends MarkOptions {
  cells: string[];
}

export interface Review extends Marking {
  /** What a full grid is. */
  report?: Report;
}

export interface Answer {
  /** Null where there is none, and then `reason` says why. */
  cells: string[] | null;
  reason: string | null;
  sums?: LineSums;
  /** Left out where a short search couldn't tell. */
  isOnly?: boolean;
  steps: Step[];
  deadEnd?: string;
  difficulty?: Difficulty | null;
}

/** The next number, and the steps that lead to it. */
export interface Hint {
  cell: number;
  value: string;
  steps: Step[];
}

type Cells = Marking["cells"];

const SECOND_ANSWER_MS = 700;

export function review({ cells, ...options }: Typed): Review {
  const marking = markPuzzle(cells, options);
  const isFull = !marking.cells.includes(null) && marking.typos.length === 0;
  return { ...marking, report: isFull ? fullReport(marking.cells) : undefined };
}

export function paste({ text, room }: { text: string; room: number }): Paste {
  return readPaste(text, room);
}

/** Of several answers, it gives one that keeps the pupil's sound work. */
export async function answer(
  { marking, isWorked }: { marking: Marking; isWorked: boolean },
  watch: Watch,
): Promise<Answer> {
  const { givens, cells, rules, slips } = marking;
  const options = { ...rules, ...watch };
  const first = await answerTo(givens, options, isWorked);
  if (!first.cells) return first;
  const isOnly = first.isOnly ?? (await hasOneAnswer(givens, rules, watch));
  const sound = cells.map((cell, at) => (slips.some((slip) => slip.cell === at) ? null : cell));
  const keepsWork = isOnly || sound.every((cell, at) => cell === givens[at]);
  const own = keepsWork ? first : await answerTo(sound, options, isWorked);
  return { ...(own.cells ? own : first), isOnly };
}

/** Goes on from the pupil's work, and from the `sum` of an earlier hint while that still holds. */
export async function hint(
  { marking: { cells, rules }, sum }: { marking: Marking; sum?: Step["value"] },
  watch: Watch,
): Promise<Hint | undefined> {
  for (const known of new Set([rules.sum ?? sum, rules.sum])) {
    const { solution, steps } = await explain(cells, { ...rules, sum: known, ...watch });
    const next = steps.findIndex((step) => step.row !== null);
    if (!solution || next < 0) continue;
    const cell = Number(steps[next].row) * Math.sqrt(cells.length) + Number(steps[next].col);
    return { cell, value: spelled(solution)[cell], steps: steps.slice(0, next + 1) };
  }
}

function spelled(solution: Solution): string[] {
  return solution.exact ?? Array.from(solution.cells, String);
}

async function answerTo(
  grid: Cells,
  options: Marking["rules"] & Watch,
  isWorked: boolean,
): Promise<Answer> {
  const found = (solution: Solution): Pick<Answer, "cells" | "sums" | "isOnly"> => {
    const cells = spelled(solution);
    const { sums } = markPuzzle(cells, { numbers: "any", properties: options.properties });
    return { cells, sums, isOnly: options.numbers === "any" ? !solution.isOneOfMany : undefined };
  };
  try {
    if (!isWorked) return { ...found(await solve(grid, options)), reason: null, steps: [] };
    const { solution, deadEnd, ...working } = await explain(grid, options);
    return {
      ...working,
      deadEnd: deadEnd?.text,
      ...(solution ? found(solution) : { cells: null }),
    };
  } catch (error) {
    if (error instanceof NoSolutionError) return { cells: null, reason: error.message, steps: [] };
    throw error;
  }
}

async function hasOneAnswer(
  grid: Cells,
  options: PuzzleOptions,
  watch: Watch,
): Promise<boolean | undefined> {
  const signal = AbortSignal.timeout(SECOND_ANSWER_MS);
  try {
    let count = 0;
    for await (const _ of solutions(grid, { ...options, signal })) if (++count > 1) return false;
    return true;
  } catch {
    // Time ran out, or the answers can't be listed. The first one stands all the same.
    watch.signal?.throwIfAborted();
    return undefined;
  }
}
