/** Exact numbers and solutions, as Rust hands them over. */

/** A whole number, or a fraction or a decimal as text: "2/3", "0.25". */
export type Exact = number | bigint | string;

export interface Solution {
  /** Row after row. Whole numbers are exact, and others are the nearest float. */
  cells: Float64Array;
  /** Where some cell isn't whole, every cell as text, in the style of the puzzle. */
  exact: string[] | null;
  /** With the numbers "any", whether the lines leave some blank free. Otherwise false. */
  isOneOfMany: boolean;
}

export interface Puzzle {
  /** Row after row, with null for a blank. */
  grid: (Exact | null)[];
  solution: Solution;
}

/** @internal */
export function revive(json: string): unknown {
  return JSON.parse(json, (_, value) => (value?.bigint ? BigInt(value.bigint) : value));
}

/** @internal `cells` is a view of the module's memory. */
export function solution(
  cells: Float64Array,
  exact: string | undefined,
  isOneOfMany: boolean,
): Solution {
  return { cells: cells.slice(), exact: exact?.split("\n") ?? null, isOneOfMany };
}
