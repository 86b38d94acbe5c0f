import {
  classify,
  constant,
  type Difficulty,
  explain,
  type LineSums,
  lineSums,
  NoSolutionError,
  numbersMeant,
  type Property,
  type PuzzleOptions,
  type ReadGrid,
  type Report,
  readCell,
  readGrid,
  type Solution,
  type Step,
  solutions,
  solve,
  type Unlisted,
  type Watch,
} from "magicsq";

/** Which numbers the blanks take: 1 to n², a list, or some that aren't listed. */
export type Numbers = "normal" | "list" | Unlisted;

/** A puzzle, as it is typed. */
export interface Typed {
  cells: string[];
  numbers: Numbers | "auto";
  list: string;
  sum: string;
  kind: Property;
}

/** What can be said without a search. */
export interface Review {
  /** Each cell's number, or null for a blank or a typo. */
  grid: (string | null)[];
  typos: Map<number | "sum", string>;
  numbers: Numbers;
  /** The sum that is stated, or that 1 to n² makes. */
  sum?: string;
  sums: LineSums;
  /** The verdict on a full grid. */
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

const SECOND_ANSWER_MS = 700;

function pose(
  typed: Typed,
): Pick<Review, "grid" | "typos" | "numbers"> & { options: PuzzleOptions } {
  const typos: Review["typos"] = new Map();
  const read = (text: string, place: number | "sum"): string | null => {
    try {
      // This throws for a number that is too large to add up.
      if (text) lineSums([readCell(text)]);
      return readCell(text);
    } catch (error) {
      typos.set(place, (error as Error).message);
      return null;
    }
  };
  const written = typed.cells.map(read);
  const sum = read(typed.sum, "sum") ?? undefined;
  // 1 to n² has no 0, so there it marks a blank. But a lone 0 is more likely a number.
  const withoutZeros = written.map((cell) => (cell === "0" ? null : cell));
  const likely = written.filter((cell) => cell === "0").length > 1 ? withoutZeros : written;
  const numbers =
    typed.numbers === "auto" ? (numbersMeant(likely, { sum }) ?? "normal") : typed.numbers;
  const grid = numbers === "normal" ? withoutZeros : written;
  const supply = numbers === "list" ? typed.list : numbers === "normal" ? undefined : numbers;
  return { grid, typos, numbers, options: { numbers: supply, sum, properties: typed.kind } };
}

function sumsOf(grid: Review["grid"], { sum, properties }: PuzzleOptions): LineSums {
  const sums = lineSums(grid, { sum });
  if (properties === "semimagic") for (const diagonal of sums.diagonals) diagonal.isRight = null;
  return sums;
}

export function review(typed: Typed): Review {
  const { grid, typos, numbers, options } = pose(typed);
  const report = grid.includes(null) ? undefined : classify(grid as string[]);
  const implied = numbers === "normal" ? constant(Math.sqrt(grid.length)) : undefined;
  const sum = (options.sum ?? implied)?.toString();
  return { grid, typos, numbers, sum, sums: sumsOf(grid, { ...options, sum }), report };
}

export async function answer(
  request: Typed & { isWorked: boolean },
  watch: Watch,
): Promise<Answer> {
  const { grid, typos, options } = pose(request);
  if (typos.size > 0) throw new Error("mend what is marked in red first");
  const found = async (solution: Solution): Promise<Pick<Answer, "cells" | "sums" | "isOnly">> => {
    const cells = solution.exact ?? Array.from(solution.cells, String);
    const isOnly =
      options.numbers === "any" ? !solution.isOneOfMany : await hasOneAnswer(grid, options, watch);
    return { cells, sums: sumsOf(cells, options), isOnly };
  };
  try {
    if (!request.isWorked)
      return {
        ...(await found(await solve(grid, { ...options, ...watch }))),
        reason: null,
        steps: [],
      };
    const { solution, deadEnd, ...working } = await explain(grid, { ...options, ...watch });
    return {
      ...working,
      deadEnd: deadEnd?.text,
      ...(solution ? await found(solution) : { cells: null }),
    };
  } catch (error) {
    if (error instanceof NoSolutionError) return { cells: null, reason: error.message, steps: [] };
    throw error;
  }
}

async function hasOneAnswer(
  grid: Review["grid"],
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

export function paste(text: string): ReadGrid {
  return readGrid(text);
}
