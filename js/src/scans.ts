/** The positions that a scan visits, without any data. */

import { narrow, size, text, type Whole, whole } from "./arguments.js";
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
import { MagicsqError } from "./errors.js";
import {
  FLAGS,
  type ScanOptions,
  type ScanOrientation,
  type ScanOrTable,
  TRAVERSAL,
  traversalSpec,
} from "./traversal.js";

export interface Window {
  firstStep?: Whole;
  /** The default is all the steps that are left. */
  count?: Whole;
}

const TABLE = [...TRAVERSAL, ...OUTPUT];
const OFFSETS = [...TABLE, "firstStep", "count"];

/**
 * The offsets, row × cols + col, that a scan visits. A step that has no cell is −1.
 *
 * The grid may have 2⁶⁴ − 1 cells. Past 2³¹ the default type is a wider one of `WholeArray`.
 */
export function scanOffsets<T extends TypedArray = Int32Array>(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions & Window & Output<T> = {},
): T {
  const spec = traversalSpec(scan, rows, cols, options, OFFSETS);
  const left = core().scan_length(spec) - whole("firstStep", options.firstStep ?? 0);
  const count = options.count === undefined ? left : whole("count", options.count);
  if (left < 0 || count > left) {
    throw new MagicsqError("STEP_RANGE", "the steps run past the end of the scan");
  }
  const out = output(options, count, spec.rows * spec.cols - 1n);
  core().scan_offsets(spec, BigInt(options.firstStep ?? 0), out);
  return out;
}

/** The offsets, (layer × rows + row) × cols + col, that a scan of a box visits. */
export function volumeOffsets<T extends TypedArray = Int32Array>(
  scan: "raster" | "snake" | "morton" | "hilbert",
  layers: Whole,
  rows: Whole,
  cols: Whole,
  options: ScanOrientation & Output<T> = {},
): T {
  text("scan", scan);
  const spec = traversalSpec(scan, rows, cols, options, [...FLAGS, ...OUTPUT]);
  const cells = whole("layers", layers) * spec.rows * spec.cols;
  const out = output(options, cells, cells - 1n);
  core().volume_offsets(spec, size("layers", layers), out);
  return out;
}

/** Each cell's step, row after row: the table behind an LED sketch's `XY()`. −1 is none. */
export function scanStepMatrix<T extends TypedArray = Int32Array>(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions & Output<T> = {},
): T {
  const spec = traversalSpec(scan, rows, cols, options, TABLE);
  const out = output(options, spec.rows * spec.cols, core().scan_length(spec) - 1n);
  core().scan_step_matrix(spec, out);
  return out;
}

/** The number of steps, which with blocks takes in their gaps and padding. */
export function scanLength(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions = {},
): Whole {
  return narrow(core().scan_length(traversalSpec(scan, rows, cols, options)));
}

/** The row and the column of a step, or −1 for both if it has no cell. An array gives two arrays. */
export function scanCell(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  step: Whole,
  options?: ScanOptions,
): [row: Whole, col: Whole];
export function scanCell(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  steps: Wholes,
  options?: ScanOptions,
): [rows: WholeArray, cols: WholeArray];
export function scanCell(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  step: Whole | Wholes,
  options: ScanOptions = {},
): unknown[] {
  const spec = traversalSpec(scan, rows, cols, options);
  if (!isList(step)) {
    return Array.from(core().scan_cell(spec, whole("step", step)) ?? [-1n, -1n], narrow);
  }
  const [down, across] = [spec.rows, spec.cols].map((side) =>
    allocate(typeFor(side - 1n), step.length),
  );
  core().scan_cells(spec, packed("steps", step), down, across);
  return [down, across];
}

/** The step of a cell, or −1 if it has none. Arrays of rows and columns give an array. */
export function scanStep(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  row: Whole,
  col: Whole,
  options?: ScanOptions,
): Whole;
export function scanStep(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  cellRows: Wholes,
  cellCols: Wholes,
  options?: ScanOptions,
): WholeArray;
export function scanStep(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  row: Whole | Wholes,
  col: Whole | Wholes,
  options: ScanOptions = {},
): Whole | WholeArray {
  const spec = traversalSpec(scan, rows, cols, options);
  if (!isList(row))
    return narrow(core().scan_step(spec, whole("row", row), whole("col", col)) ?? -1n);
  const steps = allocate(typeFor(core().scan_length(spec) - 1n), row.length);
  core().scan_steps(spec, packed("cellRows", row), packed("cellCols", col as Wholes), steps);
  return steps;
}
