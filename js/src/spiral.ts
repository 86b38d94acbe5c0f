/** The spiral that numbers the plane. 1 is at (0, 0), x runs right and y runs down. */

import { narrow, only, size, type Whole, whole } from "./arguments.js";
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

/** The grid of side 2 × layers + 1, with 1 in the middle and the rest round it clockwise. */
export function spiral<T extends TypedArray = Int32Array>(
  layers: Whole,
  options: Output<T> = {},
): T {
  only(options, OUTPUT);
  const cells = (2 * size("layers", layers) + 1) ** 2;
  const out = output(options, cells, cells);
  core().spiral_grid(Number(layers), out);
  return out;
}

/** The value at a point, in O(1). Arrays of x and y give an array. */
export function spiralValue(x: Whole, y: Whole): Whole;
export function spiralValue(xs: Wholes, ys: Wholes): WholeArray;
export function spiralValue(x: Whole | Wholes, y: Whole | Wholes): Whole | WholeArray {
  if (!isList(x)) return narrow(core().spiral_value(signed("x", x), signed("y", y)));
  const values = core().spiral_values(packed("xs", x), packed("ys", y as Wholes));
  // The types' limits are powers of two, so the bits of all the values tell which is needed.
  const type = typeFor(values.reduce((bits, value) => bits | value, 0n));
  if (type === BigUint64Array) return values;
  return (type as typeof Float64Array).from(values, Number);
}

/** The point of any value from 1 to 2⁶⁴ − 1, in O(1). An array gives two arrays. */
export function spiralPoint(value: Whole): [x: number, y: number];
export function spiralPoint(values: Wholes): [xs: Float64Array, ys: Float64Array];
export function spiralPoint(value: Whole | Wholes): unknown[] {
  if (!isList(value)) return [...core().spiral_point(whole("value", value))];
  const [xs, ys] = [0, 1].map(() => allocate(Float64Array, value.length));
  core().spiral_points(packed("values", value), xs, ys);
  return [xs, ys];
}

/** The points of `count` values from `firstValue` on, as x and y in turn. */
export function spiralPoints(firstValue: Whole, count: Whole): Float64Array {
  const points = allocate(Float64Array, 2 * size("count", count));
  core().spiral_run(whole("firstValue", firstValue), Number(count), points);
  return points;
}

function signed(name: string, value: unknown): bigint {
  return whole(name, value, -(2n ** 63n), 2n ** 63n - 1n);
}
