/** LEDs as they are really wired, and scans as tables for C and WLED. */

import { flag, only, optional, text, type Whole, whole, wrongType } from "./arguments.js";
import { allocate, isList, requireList, typeFor, type WholeArray } from "./arrays.js";
import { core } from "./core.js";
import type { Scan } from "./names.js";
import {
  FLAGS,
  type ScanOptions,
  type ScanOrientation,
  type ScanOrTable,
  TRAVERSAL,
  traversalSpec,
} from "./traversal.js";

/** A rectangle of a matrix, with a scan of its own. */
export interface Panel extends ScanOrientation {
  /** The row of its top left cell. */
  row: Whole;
  col: Whole;
  /** Its height as it lies in the matrix, whatever the flags. */
  rows: Whole;
  cols: Whole;
  scan: Scan;
}

/** The flags and the `center` are for a lone scan. Each panel has its own flags. */
export interface LayoutOptions extends ScanOrientation, Pick<ScanOptions, "center"> {
  /** An entry for each cell, row after row. Those that are 0 or false are left out. */
  mask?: ArrayLike<Whole | boolean>;
}

export interface CTableOptions extends ScanOptions {
  /** Gives each cell's step, the table behind an LED sketch's `XY()`, instead of the offsets. */
  inverse?: boolean;
  /** The array's identifier. */
  name?: string;
  /** Keeps the array in flash, as Arduino sketches do. */
  progmem?: boolean;
  /** Any text that says what made the table, for its comment. The default is this call. */
  madeBy?: string;
}

/**
 * The offsets that a chain of panels visits, or one scan of the whole matrix, less those that a mask
 * leaves out. The other functions take the result as a table, with `partial: true`.
 */
export function layoutOffsets(
  panels: Scan | readonly Panel[],
  rows: Whole,
  cols: Whole,
  options: LayoutOptions = {},
): WholeArray {
  const isLone = typeof panels === "string";
  if (!isLone && !Array.isArray(panels)) throw wrongType("panels", "an array or a scan", panels);
  only(options, isLone ? [...FLAGS, "center", "mask"] : ["mask"]);
  const { mask, ...flags } = options;
  const specs = isLone
    ? [{ ...traversalSpec(panels, rows, cols, flags), row: 0n, col: 0n }]
    : Array.from(panels, panelSpec);
  const [height, width] = [whole("rows", rows), whole("cols", cols)];
  const offsets = core().layout_offsets(height, width, specs, optional(maskBytes, "mask", mask));
  const table = allocate(typeFor(height * width < 2 ** 31 ? 0 : 2 ** 32), offsets.length);
  (table as Int32Array | Float64Array).set(offsets);
  return table;
}

/** A scan's table as a header that C89 and C++ compile, in the smallest type that fits. */
export function scanToC(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: CTableOptions = {},
): string {
  const known = [...TRAVERSAL, "inverse", "name", "progmem", "madeBy"];
  const spec = traversalSpec(scan, rows, cols, options, known);
  const inverse = flag("inverse", options.inverse);
  const kind = isList(scan) ? "custom" : String(scan).toLowerCase();
  const name = text("name", options.name ?? `${kind}_${inverse ? "inverse" : "offsets"}`);
  const settings = JSON.stringify(options, (_, it) => (typeof it === "bigint" ? Number(it) : it));
  const call = `scanToC(${isList(scan) ? "table" : `"${kind}"`}, ${rows}, ${cols}, ${settings})`;
  const madeBy = text("madeBy", options.madeBy ?? `magicsq's ${call}`);
  return core().scan_to_c(spec, inverse, name, flag("progmem", options.progmem), madeBy);
}

/** Each cell's step, as WLED's `ledmap.json`. Its menu shows the `name`. */
export function scanToLedmap(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions & { name?: string } = {},
): string {
  const spec = traversalSpec(scan, rows, cols, options, [...TRAVERSAL, "name"]);
  return core().scan_to_ledmap(spec, optional(text, "name", options.name));
}

function panelSpec(panel: Panel): object {
  only(panel, ["row", "col", "rows", "cols", "scan", ...FLAGS]);
  const { row, col, rows, cols, scan, ...flags } = panel;
  const spec = traversalSpec(text("a panel's scan", scan) as Scan, rows, cols, flags);
  return { ...spec, row: whole("a panel's row", row), col: whole("a panel's col", col) };
}

function maskBytes(name: string, mask: unknown): Uint8Array {
  requireList(name, mask);
  if (mask instanceof Uint8Array) return mask;
  return Uint8Array.from(mask as ArrayLike<unknown>, (entry) =>
    Number(typeof entry === "boolean" ? entry : whole(`an entry of the ${name}`, entry) > 0n),
  );
}
