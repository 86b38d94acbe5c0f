/** Magic squares of 1 to n², their tiles and their maps. */

import {
  narrow,
  ORIENTATION,
  type Orientation,
  only,
  orientationBits,
  pair,
  text,
  type Whole,
  whole,
} from "./arguments.js";
import {
  allocate,
  isList,
  OUTPUT,
  type Output,
  output,
  packed,
  type TypedArray,
  typeFor,
  type WholeArray,
  type Wholes,
} from "./arrays.js";
import { core } from "./core.js";
import type { Method } from "./names.js";

export interface SquareOptions extends Orientation {
  /** One of `methods`. The default is "classic". */
  method?: Method;
}

const MAP = ["method", ...ORIENTATION];
const FILL = [...MAP, ...OUTPUT];

interface SquareSpec {
  order: bigint;
  method: string;
  orientation: number;
}

function specOf(n: Whole, options: SquareOptions, known: string[]): SquareSpec {
  only(options, known);
  const method = text("method", options.method ?? "classic");
  return { order: whole("n", n), method, orientation: orientationBits(options) };
}

/** The magic square of order n, row after row. */
export function square<T extends TypedArray = Int32Array>(
  n: Whole,
  options: SquareOptions & Output<T> = {},
): T {
  const spec = specOf(n, options, FILL);
  return tile(spec, [0n, 0n], [spec.order, spec.order], options);
}

/** Any part of a square of order up to 2³² − 1, by its top left cell and its rows and columns. */
export function squareTile<T extends TypedArray = WholeArray>(
  n: Whole,
  corner: readonly [row: Whole, col: Whole],
  shape: readonly [rows: Whole, cols: Whole],
  options: SquareOptions & Output<T> = {},
): T {
  return tile(specOf(n, options, FILL), pair("corner", corner), pair("shape", shape), options);
}

function tile<T>(
  spec: SquareSpec,
  [row, col]: [bigint, bigint],
  [rows, cols]: [bigint, bigint],
  options: Output<T>,
): T {
  core().require_tile(
    spec,
    whole("the last row", row + rows),
    whole("the last column", col + cols),
  );
  const out = output(options, rows * cols, spec.order * spec.order);
  core().square_tile(spec, row, col, Number(cols), out);
  return out;
}

/** The value in a cell, in O(1). Arrays of rows and columns give an array. */
export function squareValue(n: Whole, row: Whole, col: Whole, options?: SquareOptions): Whole;
export function squareValue(
  n: Whole,
  rows: Wholes,
  cols: Wholes,
  options?: SquareOptions,
): WholeArray;
export function squareValue(
  n: Whole,
  row: Whole | Wholes,
  col: Whole | Wholes,
  options: SquareOptions = {},
): Whole | WholeArray {
  const spec = specOf(n, options, MAP);
  if (!isList(row)) return narrow(core().square_value(spec, whole("row", row), whole("col", col)));
  const values = allocate(typeFor(spec.order * spec.order), row.length);
  core().square_values(spec, packed("rows", row), packed("cols", col as Wholes), values);
  return values;
}

/** The row and the column of a value, in O(1). An array gives two arrays. */
export function squareCell(
  n: Whole,
  value: Whole,
  options?: SquareOptions,
): [row: number, col: number];
export function squareCell(
  n: Whole,
  values: Wholes,
  options?: SquareOptions,
): [rows: Int32Array | Float64Array, cols: Int32Array | Float64Array];
export function squareCell(
  n: Whole,
  value: Whole | Wholes,
  options: SquareOptions = {},
): unknown[] {
  const spec = specOf(n, options, MAP);
  if (!isList(value)) return [...core().square_cell(spec, whole("value", value))];
  const [rows, cols] = [0, 1].map(() => allocate(typeFor(spec.order - 1n), value.length));
  core().square_cells(spec, packed("values", value), rows, cols);
  return [rows, cols];
}

/** The line sum of a magic square of 1 to n². */
export function constant(n: Whole): Whole {
  return narrow(core().constant(whole("n", n)));
}
