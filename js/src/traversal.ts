/** A scan and its options, as Rust reads them. */

import {
  flag,
  ORIENTATION,
  type Orientation,
  only,
  optional,
  orientationBits,
  pair,
  text,
  type Whole,
  whole,
} from "./arguments.js";
import { isList, packed, type Wholes } from "./arrays.js";
import type { Edge, Scan } from "./names.js";

/** One of `scans`, or a table of your own: cells as row × cols + col, in visiting order. */
export type ScanOrTable = Scan | Wholes;

/** Another name for `ScanOrTable`. */
export type Route = ScanOrTable;

export interface ScanOrientation extends Orientation {
  /** Runs from the end to the start. */
  reverse?: boolean;
}

export interface ScanOptions extends ScanOrientation {
  /** The cell that the outward scan winds round, instead of the middle. */
  center?: readonly [row: Whole, col: Whole];
  /** Scans each block of this shape by itself. The scan or table and its flags are then a block's. */
  block?: readonly [rows: Whole, cols: Whole];
  /** The order of the blocks. The default is "raster". */
  blockOrder?: Scan | (ScanOrientation & { scan: Scan });
  /** One of `edges`, for blocks that overhang the matrix. Without it they are refused. */
  edge?: Edge;
  /** Lets your table leave cells out, and hold −1 for a step that has no cell. */
  partial?: boolean;
}

/** @internal */
export const FLAGS = [...ORIENTATION, "reverse"] as const;

/** @internal */
export const TRAVERSAL = [...FLAGS, "center", "block", "blockOrder", "edge", "partial"];

/** @internal */
export interface TraversalSpec {
  rows: bigint;
  cols: bigint;
  [setting: string]: unknown;
}

function turned(name: string, scan: unknown, options: ScanOrientation): object {
  const reverse = flag("reverse", options.reverse);
  return { name: text(name, scan), orientation: orientationBits(options), reverse };
}

function orderOfBlocks(order: NonNullable<ScanOptions["blockOrder"]>): object {
  if (typeof order === "string") return turned("blockOrder", order, {});
  only(order, ["scan", ...FLAGS]);
  return turned("blockOrder.scan", order.scan, order);
}

/** @internal */
export function traversalSpec(
  scan: ScanOrTable,
  rows: Whole,
  cols: Whole,
  options: ScanOptions,
  known: readonly string[] = TRAVERSAL,
): TraversalSpec {
  only(options, known);
  const { block, blockOrder, center, edge, partial } = options;
  const isTable = isList(scan);
  if (isTable && (center || FLAGS.some((key) => options[key]))) {
    throw new TypeError("a table of your own takes no flags and no center");
  }
  if (!isTable && partial) throw new TypeError("only a table of your own can be partial");
  if (!block && (blockOrder || edge)) throw new TypeError("blockOrder and edge need a block");
  return {
    rows: whole("rows", rows),
    cols: whole("cols", cols),
    scan: isTable ? undefined : turned("scan", scan, options),
    table: isTable ? packed("the table", scan as Wholes) : undefined,
    partial: flag("partial", partial),
    center: optional(pair, "center", center),
    block: optional(pair, "block", block),
    blockOrder: blockOrder === undefined ? undefined : orderOfBlocks(blockOrder),
    edge: optional(text, "edge", edge),
  };
}
