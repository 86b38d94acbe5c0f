/** Grids of exact numbers, as callers write them and as Rust reads them. */

import { wrongType } from "./arguments.js";
import { isList, requireList } from "./arrays.js";
import { MagicsqError } from "./errors.js";
import type { Exact } from "./values.js";

/**
 * A number is taken as it prints, so 0.1 is exactly a tenth. Text is read as people write it:
 * "2/3", "1 1/2", "−4". A blank is null, undefined, NaN, "", "." or a letter.
 */
export type Cell = Exact | null | undefined;

/** Cells row after row, or an array of rows. */
export type Grid = ArrayLike<Cell> | readonly ArrayLike<Cell>[];

/** @internal */
export interface GridSpec {
  rows: number;
  cols: number;
  integers?: Int32Array;
  text?: string;
}

/** @internal */
export function spelled(name: string, value: unknown): string {
  if (typeof value === "string") return value.replaceAll("\n", " ");
  // A long integer prints rounded, though it isn't.
  if (typeof value === "bigint" || Number.isInteger(value)) return String(BigInt(value as number));
  if (typeof value === "number") return String(value);
  throw wrongType(name, "a number, a BigInt or a string", value);
}

/** @internal A square, or any rectangle if there is a `shape`. */
export function gridSpec(grid: Grid, shape?: { cols?: number }): GridSpec {
  requireList("the grid", grid);
  const isNested = isList(grid[0]);
  const cells = isNested ? flattened(grid as ArrayLike<Cell>[]) : (grid as ArrayLike<Cell>);
  const width = isNested ? cells.length / grid.length : Math.round(Math.sqrt(cells.length));
  const cols = shape?.cols ?? width;
  const rows = isNested ? grid.length : shape?.cols ? Math.floor(cells.length / cols) : cols;
  if (rows * cols !== cells.length || (rows !== cols && !shape)) {
    const wanted = shape?.cols ? `rows of ${cols}` : "a square";
    const given = isNested ? `${grid.length} rows of ${width}` : `${cells.length} cells`;
    throw new MagicsqError("SHAPE", `${given} don't make ${wanted}`);
  }
  if (cells instanceof Int32Array) return { rows, cols, integers: cells };
  const isNarrow = (cell: Cell): boolean => typeof cell === "number" && (cell | 0) === cell;
  if (Array.prototype.findIndex.call(cells, (cell) => !isNarrow(cell)) < 0) {
    return { rows, cols, integers: new Int32Array(cells as ArrayLike<number>) };
  }
  const spell = (cell: Cell): string =>
    cell == null || Number.isNaN(cell) ? "" : spelled("a cell", cell);
  return { rows, cols, text: Array.from(cells, spell).join("\n") };
}

function flattened(rows: ArrayLike<Cell>[]): Cell[] {
  return Array.from(rows).flatMap((row, index) => {
    requireList("a row", row);
    if (row.length !== rows[0].length) {
      throw new MagicsqError(
        "SHAPE",
        `row ${index} has ${row.length} cells, but row 0 has ${rows[0].length}`,
      );
    }
    return Array.from(row);
  });
}
