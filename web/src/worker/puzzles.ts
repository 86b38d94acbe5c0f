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
  /** Whether some 0 was read as a blank. */
  hasBlankZero: boolean;
  sums: LineSums;
  /** The verdict on a full grid. */
  report?: Report;
  /** Why a full grid is no answer under the puzzle's rules, if it isn't. */
  brokenRule?: string;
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
): Pick<Review, "grid" | "typos" | "numbers" | "hasBlankZero"> & { options: PuzzleOptions } {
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
  // 1 to n² has no 0, so there it marks a blank. But a lone 0 among blanks is more likely a number.
  const withoutZeros = written.map((cell) => (cell === "0" ? null : cell));
  const zeros = written.filter((cell) => cell === "0").length;
  const likely = zeros === 1 && written.includes(null) ? written : withoutZeros;
  const numbers =
    typed.numbers === "auto" ? (numbersMeant(likely, { sum }) ?? "normal") : typed.numbers;
  const grid = numbers === "normal" ? withoutZeros : written;
  const supply = numbers === "list" ? typed.list : numbers === "normal" ? undefined : numbers;
  const options = { numbers: supply, sum, properties: typed.kind };
  return { grid, typos, numbers, hasBlankZero: zeros > 0 && numbers === "normal", options };
}

function sumsOf(grid: Review["grid"], { sum, properties }: PuzzleOptions): LineSums {
  const sums = lineSums(grid, { sum });
  if (properties === "semimagic") for (const diagonal of sums.diagonals) diagonal.isRight = null;
  return sums;
}

export async function review(typed: Typed, watch: Watch): Promise<Review> {
  const { options, ...read } = pose(typed);
  const { grid, numbers } = read;
  const implied = numbers === "normal" ? constant(Math.sqrt(grid.length)) : undefined;
  const sums = sumsOf(grid, { ...options, sum: options.sum ?? implied });
  if (grid.includes(null)) return { ...read, sums };
  const report = classify(grid as string[]);
  const brokenRule = await solve(grid, { ...options, ...watch }).then(
    // The search fills a 0 that can't be one of the numbers.
    ({ cells }) =>
      grid.some((cell, index) => cell === "0" && cells[index] !== 0)
        ? "0 is not one of the numbers"
        : undefined,
    // Numbers past the search's limits break no rule.
    (error: Error) =>
      error instanceof NoSolutionError || numbers === "list" || !report.magic
        ? error.message
        : undefined,
  );
  return { ...read, sums, report, brokenRule };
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

/** A square that has typos is taken as it is written, so that they are marked in their cells. */
export function paste(text: string): ReadGrid {
  try {
    return readGrid(text);
  } catch (error) {
    const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
    for (const separator of ["\t", ";", ",", /(?<=\S) +(?=\S)/]) {
      const rows = lines.map((line) => line.split(separator).map((cell) => cell.trim()));
      const cells = rows.flat();
      const isSquare = rows.length > 1 && rows.every((row) => row.length === rows.length);
      if (isSquare && cells.some(isTypo)) return { order: rows.length, cells, remarks: [] };
    }
    throw error;
  }
}

function isTypo(cell: string): boolean {
  try {
    readCell(cell);
    return false;
  } catch {
    return true;
  }
}
