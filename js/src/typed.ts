/** A puzzle as a person types it into a grid, and then works on it. */

import { only, optional, size, text } from "./arguments.js";
import { requireList } from "./arrays.js";
import type { LineSums } from "./check.js";
import { core } from "./core.js";
import type { Property } from "./names.js";

export interface MarkOptions {
  /** What was written in the puzzle's blanks, oldest first. Cells count in reading order. */
  attempts?: readonly (readonly [cell: number, text: string])[];
  /** "normal" for 1 to n², one of `unlisted`, or a list such as "2..18:2". By default, a guess. */
  numbers?: string;
  /** The sum of every line. */
  sum?: string;
  /** One of `properties` that is searchable. The default is "magic". */
  properties?: Property;
}

/** Text that can't be read, and counts as left out. */
export interface Typo {
  place: number | "numbers" | "sum";
  text: string;
  /** Whether more typing could mend it, as with "2/". */
  isUnfinished: boolean;
}

export interface Marking {
  /** The puzzle: each number as text, or null for a blank. */
  givens: (string | null)[];
  /** The givens and the attempts. */
  cells: (string | null)[];
  /** The options for `solve` and `explain`. They don't depend on the attempts. */
  rules: { numbers?: string; sum?: string; properties: Property };
  /** Unless the numbers were stated: 1 to n² fit, were ruled out, or were tried and failed. */
  guess: "fits" | "ruledOut" | "failed" | null;
  /** Whether some 0 in the puzzle was taken for a blank. */
  hasBlankZero: boolean;
  typos: Typo[];
  /** The attempts that no answer has, along with the sound ones before them. */
  slips: { cell: number; text: string }[];
  /** A line is right if it has the sum that the puzzle calls for. */
  sums: LineSums;
  /** Why a full grid is no answer, or why a puzzle has none, if a short search can tell. */
  fault: string | null;
}

export interface Paste {
  rows: number;
  /** Row after row. A typo is kept, so that it can be marked in its cell. */
  cells: string[];
  /** Readings that were likely but not certain, for the user to know. */
  remarks: string[];
}

/** Settles the rules from the text of a puzzle's n² cells, and holds the attempts to them. */
export function markPuzzle(cells: readonly string[], options: MarkOptions = {}): Marking {
  only(options, ["attempts", "numbers", "sum", "properties"]);
  const { attempts = [] } = options;
  requireList("the cells", cells);
  requireList("attempts", attempts);
  return core().mark_puzzle(
    Array.from(cells, (cell) => text("a cell", cell)),
    Uint32Array.from(attempts, ([cell]) => size("an attempt's cell", cell)),
    Array.from(attempts, ([, attempt]) => text("an attempt", attempt)),
    optional(text, "numbers", options.numbers),
    text("sum", options.sum ?? ""),
    text("properties", options.properties ?? "magic"),
  );
}

/** Reads a paste into a grid: a whole square, or else one row or column of at most `room` cells. */
export function readPaste(pasted: string, room: number): Paste {
  return core().read_paste(text("the text", pasted), size("room", room));
}
