/** What a given square is. All sums are exact. */

import { only, optional, text } from "./arguments.js";
import { allocateLike, isTyped, kindOf, type TypedArray } from "./arrays.js";
import { core } from "./core.js";
import { type Grid, gridSpec, spelled } from "./grid.js";
import type { Property, RareProperty } from "./names.js";
import type { Exact } from "./values.js";

/** Each of `properties`, and of the rare ones that were asked for, and what is at fault. */
export interface Report extends Record<Property, boolean>, Partial<Record<RareProperty, boolean>> {
  order: number;
  /** The sum that the lines share, or that most of them have. */
  lineSum: Exact;
  /** With "multiplicative": the product that the lines share, if any, and if it fits 128 bits. */
  lineProduct?: Exact | null;
  /** The first line with another sum. In a magic square that is a diagonal which wraps round. */
  lineFault: {
    line: "row" | "column" | "diagonal" | "antidiagonal";
    index: number;
    sum: Exact;
    text: string;
  } | null;
  /** The cell that keeps the square from being distinct or normal. */
  valueFault: { value: Exact; row: number; col: number; text: string } | null;
  /** Why a property fails, in English, where there is one cause to name. */
  causes: Partial<Record<Property, string>>;
}

export interface LineSum {
  /** The sum of the line's numbers as text, in their style, or null if it has none. */
  sum: string | null;
  isFull: boolean;
  /** Whether a full line has the stated sum, or else the commonest. Null where there is no telling. */
  isRight: boolean | null;
}

export interface LineSums {
  rows: LineSum[];
  cols: LineSum[];
  diagonals: [fromTopLeft: LineSum, fromTopRight: LineSum];
}

/** Whether all rows, all columns and both main diagonals have one sum. The values may be any. */
export function isMagic(square: Grid): boolean {
  return core().is_magic(gridSpec(square));
}

export interface ClassifyOptions {
  /** Any of `rareProperties`, to be tested too. */
  properties?: Property | RareProperty | readonly (Property | RareProperty)[];
}

/** Tests a square for each of `properties`, and for any rare ones that are asked for. */
export function classify(square: Grid, options: ClassifyOptions): Report;
export function classify(square: Grid): Report;
export function classify(square: Grid, options: ClassifyOptions | number = {}): Report {
  // `squares.map(classify)` passes an index.
  if (typeof options === "number") return classify(square);
  only(options, ["properties"]);
  const also = [options.properties ?? []].flat().map((name) => text("a property", name));
  return core().classify(gridSpec(square), also);
}

/** The least of a square's rotations and reflections, row after row. */
export function standardForm<T extends TypedArray>(square: T): T;
export function standardForm(square: Grid): Exact[];
export function standardForm(square: Grid): ArrayLike<Exact> {
  const least: Exact[] = core().standard_form(gridSpec(square));
  if (!isTyped(square)) return least;
  const typed = allocateLike(square, least.length);
  const convert = kindOf(square)?.startsWith("Big") ? BigInt : Number;
  typed.set(least.map((cell) => convert(cell)) as never);
  return typed;
}

/** The sum of each line of a square that may have blanks. */
export function lineSums(grid: Grid, options: { sum?: Exact } = {}): LineSums {
  only(options, ["sum"]);
  return core().line_sums(gridSpec(grid), optional(spelled, "sum", options.sum));
}
