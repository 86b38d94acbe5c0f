/** SVG pictures, of at most 65,536 cells. */

import { type Whole, whole } from "./arguments.js";
import { core } from "./core.js";
import { type Grid, gridSpec } from "./grid.js";
import { type ScanOptions, type ScanOrTable, traversalSpec } from "./traversal.js";

/** A square, with the sum at the end of each line. */
export function drawSquare(square: Grid): string {
  return core().draw_square(gridSpec(square));
}

/** A scan as a path of arrows, with each cell's step. */
export function drawScan(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions = {},
): string {
  const spec = traversalSpec(scan, rows, cols, options);
  core().require_picture_room(whole("the number of cells", spec.rows * spec.cols));
  const steps = new Int32Array(Number(spec.rows * spec.cols));
  core().scan_step_matrix(spec, steps);
  const title = `${typeof scan === "string" ? `The ${scan}` : "A"} scan of ${rows}×${cols}`;
  return core().draw_scan(title, spec.rows, spec.cols, steps);
}
