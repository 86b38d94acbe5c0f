/** Keys of points along a curve. Points are one flat array: x, y, z, then the next point's. */

import { only, size, text, type Whole, wrongType } from "./arguments.js";
import {
  isList,
  isTyped,
  kindOf,
  packed,
  requireLength,
  requireList,
  type Wholes,
} from "./arrays.js";
import { core } from "./core.js";

export type Curve = "hilbert" | "morton";

export interface KeyOptions {
  /** The bits of a coordinate. The default is the most that fit 64. Hilbert's keys depend on it. */
  bits?: Whole;
}

/** A number for all axes, or one for each. */
export type Bound = number | ArrayLike<number>;

function spaceSpec(curve: Curve, dims: Whole, options: KeyOptions, ...others: string[]): object {
  only(options, ["bits", ...others]);
  const axes = size("dims", dims);
  const bits = size("bits", options.bits ?? Math.floor(64 / Math.max(axes, 2)));
  return { curve: text("curve", curve), dims: axes, bits };
}

function flat<T extends ArrayLike<unknown>>(points: T): T {
  requireList("points", points);
  if (isList(points[0])) throw new TypeError("points must be one flat array: use points.flat()");
  return points;
}

/** Each point's place along a curve. A point has 2 to 16 whole coordinates, from 0. */
export function keys(
  points: Wholes,
  dims: Whole,
  curve: Curve,
  options: KeyOptions = {},
): BigUint64Array {
  return core().keys(spaceSpec(curve, dims, options), packed("points", flat(points)));
}

/** The point of each key. It undoes `keys`. */
export function keyPoints(
  keys: Wholes,
  dims: Whole,
  curve: Curve,
  options: KeyOptions = {},
): Uint32Array {
  return core().key_points(spaceSpec(curve, dims, options), packed("keys", keys));
}

/**
 * Ranges of keys that cover the box from the point `low` to the point `high`. The box and each range
 * include both ends. They hold the box alone if `maxRanges` allows that, which by default is 64, and
 * otherwise narrow gaps are closed.
 */
export function keyRanges(
  low: Wholes,
  high: Wholes,
  curve: Curve,
  options: KeyOptions & { maxRanges?: Whole } = {},
): [first: bigint, last: bigint][] {
  const corners = [packed("low", low), packed("high", high)] as const;
  requireLength("high", high, low.length);
  const spec = spaceSpec(curve, low.length, options, "maxRanges");
  const ends = core().key_ranges(spec, ...corners, size("maxRanges", options.maxRanges ?? 64, 1n));
  return Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]]);
}

/**
 * The indices that put points in the order of a curve. Points of one cell keep their order.
 *
 * Integers from 0 that fit `bits` are cells as they stand. Otherwise, as in any array of floats,
 * each axis is cut into 2 ** bits equal cells from its least value to its greatest. `bounds` replace
 * those, so that several sets share one curve. A point outside them is refused, and so is NaN.
 */
export function argsort(
  points: ArrayLike<number | bigint>,
  dims: Whole,
  curve: Curve,
  options: KeyOptions & { bounds?: readonly [low: Bound, high: Bound] } = {},
): Int32Array {
  const spec = spaceSpec(curve, dims, options, "bounds");
  const kind = kindOf(flat(points));
  const numbers =
    isTyped(points) && !kind?.startsWith("Big") ? points : Float64Array.from(points, coordinate);
  const hasFloats = kind?.startsWith("Float") ?? !numbers.every(Number.isInteger);
  const bounds = options.bounds === undefined ? undefined : limits(options.bounds, Number(dims));
  return core().argsort(spec, numbers, hasFloats || bounds !== undefined, bounds);
}

function coordinate(value: unknown): number {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  throw wrongType("a coordinate", "a number or a BigInt", value);
}

/** A low and a high for each axis. Too many axes are refused later. */
function limits(bounds: unknown, dims: number): Float64Array {
  if (!Array.isArray(bounds) || bounds.length !== 2) throw new TypeError("bounds must be a pair");
  for (const bound of bounds.filter(isList)) requireLength("a bound", bound, dims);
  return Float64Array.from({ length: 2 * Math.min(dims, 16) }, (_, index) => {
    const bound: unknown = bounds[index % 2];
    return coordinate(isList(bound) ? bound[index >> 1] : bound);
  });
}
