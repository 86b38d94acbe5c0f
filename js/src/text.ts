/** Grids as people write them. */

import { only, optional, size, text } from "./arguments.js";
import { core } from "./core.js";
import { type Grid, gridSpec, spelled } from "./grid.js";
import type { Format, Unlisted } from "./names.js";
import type { Exact } from "./values.js";

export interface ReadGrid {
  order: number;
  /** Row after row: each number as text, or null for a blank. */
  cells: (string | null)[];
  /** Readings that were likely but not certain, for the user to know. */
  remarks: string[];
}

export interface FormatOptions {
  /** One of `formats`. The default is "table". */
  format?: Format;
  /** The length of a row, for a flat array that isn't a square. */
  cols?: number;
}

/** Reads a square from a paste or a file: a spreadsheet's cells, CSV, a table, nested lists. */
export function readGrid(pasted: string): ReadGrid {
  return core().read_grid(text("the text", pasted));
}

/** Reads one typed cell: its number as tidy text, or null for a blank. A typo throws. */
export function readCell(typed: string): string | null {
  return core().read_cell(text("the text", typed)) ?? null;
}

/** The `numbers` that a puzzle seems to mean, which is undefined where they are 1 to n². */
export function numbersMeant(grid: Grid, options: { sum?: Exact } = {}): Unlisted | undefined {
  only(options, ["sum"]);
  const sum = optional(spelled, "sum", options.sum);
  return core().numbers_meant(gridSpec(grid), sum) as Unlisted | undefined;
}

/** A grid as text. */
export function formatGrid(grid: Grid, options: FormatOptions = {}): string {
  only(options, ["format", "cols"]);
  const cols = options.cols === undefined ? undefined : size("cols", options.cols, 1n);
  return core().format_grid(gridSpec(grid, { cols }), text("format", options.format ?? "table"));
}
