/** Gather and scatter: moving data along a scan, and back. */

import { size, type Whole } from "./arguments.js";
import {
  allocate,
  allocateLike,
  bytesOf,
  isTyped,
  kindOf,
  requireLength,
  requireList,
} from "./arrays.js";
import { core } from "./core.js";
import {
  type ScanOptions,
  type ScanOrTable,
  TRAVERSAL,
  type TraversalSpec,
  traversalSpec,
} from "./traversal.js";

/** An array or a typed array gives one of its own kind. */
export type Moved<T> = T extends readonly (infer Item)[] ? Item[] : T;

export interface MoveOptions<T> extends ScanOptions {
  /** How many elements move together as one cell: 4 for the pixels of an `ImageData`. */
  channels?: number;
  /** How many matrices lie one after another. */
  batch?: number;
  /** An array of the result's kind and length, to fill and return. It may be the input. */
  out?: T;
}

const MOVE = [...TRAVERSAL, "channels", "batch", "out"];

/** The cells of a matrix, which is given row after row, in scan order. Padding is 0. */
export function gather<T extends ArrayLike<unknown>>(
  matrix: T,
  rows: Whole,
  cols: Whole,
  scan: ScanOrTable,
  options: MoveOptions<NoInfer<Moved<T>>> = {},
): Moved<T> {
  return move(matrix, traversalSpec(scan, rows, cols, options, MOVE), true, options) as Moved<T>;
}

/** Undoes `gather`, with the same arguments. Cells that a partial table leaves out are kept in `out`. */
export function scatter<T extends ArrayLike<unknown>>(
  sequence: T,
  rows: Whole,
  cols: Whole,
  scan: ScanOrTable,
  options: MoveOptions<NoInfer<Moved<T>>> = {},
): Moved<T> {
  return move(sequence, traversalSpec(scan, rows, cols, options, MOVE), false, options) as Moved<T>;
}

function move(
  from: ArrayLike<unknown>,
  spec: TraversalSpec,
  isGather: boolean,
  options: MoveOptions<unknown>,
): ArrayLike<unknown> {
  const name = isGather ? "the matrix" : "the sequence";
  requireList(name, from);
  const channels = size("channels", options.channels ?? 1, 1n);
  const batch = size("batch", options.batch ?? 1);
  const [cells, steps] = [spec.rows * spec.cols, core().scan_length(spec)];
  const [fromCells, toCells] = isGather ? [cells, steps] : [steps, cells];
  const copies = BigInt(channels) * BigInt(batch);
  requireLength(name, from, fromCells * copies);
  const to = (options.out ?? allocateLike(from, toCells * copies)) as unknown[];
  requireList("out", to);
  if (kindOf(to) !== kindOf(from)) throw new TypeError(`out must be of the same kind as ${name}`);
  requireLength("out", to, toCells * copies);
  if (to.length === 0) return to;

  if (isTyped(from) && isTyped(to)) {
    const cellBytes = Math.min(from.BYTES_PER_ELEMENT * channels, 2 ** 31);
    if (core().transfer(spec, isGather, cellBytes, batch, bytesOf(from), bytesOf(to))) return to;
  }

  // JavaScript's own values, and cells of a rare size, go by a table of where each comes from.
  const table = allocate(Int32Array, toCells);
  if (isGather) core().scan_offsets(spec, 0n, table);
  else core().scan_step_matrix(spec, table);
  const source = options.out === undefined ? from : Array.from(from);
  const zero = allocateLike(from, 1)[0];
  for (let matrix = 0, index = 0; matrix < batch; matrix++) {
    for (const cell of table) {
      const start = (matrix * Number(fromCells) + cell) * channels;
      for (let channel = 0; channel < channels; channel++, index++) {
        if (cell >= 0) to[index] = source[start + channel];
        else if (isGather) to[index] = zero;
      }
    }
  }
  return to;
}
