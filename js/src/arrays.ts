/** Typed arrays: checking them, choosing their type and making them. */

import { type Whole, whole, wrongType } from "./arguments.js";
import { MagicsqError } from "./errors.js";

export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

/** Whole numbers, in the first of these types that holds all that the call could give. */
export type WholeArray = Int32Array | Float64Array | BigUint64Array;

/** Whole numbers, in an array of any kind. */
export type Wholes = ArrayLike<Whole>;

/** The class of a typed array, such as `Uint16Array`. */
export interface ArrayType<T> {
  new (length: number): ArrayLike<Whole>;
  readonly prototype: T;
  readonly BYTES_PER_ELEMENT: number;
}

/** Where a result goes. A type that can't hold every value exactly is refused. */
export interface Output<T> {
  /** The class of the new array. */
  type?: ArrayType<T>;
  /** An array of the result's length, to fill and return instead. */
  out?: T;
}

/** @internal */
export const OUTPUT = ["type", "out"] as const;

const MAX_BYTES = 2 ** 31;

/** @internal Its class, by a name that subclasses and other realms share. */
export function kindOf(value: unknown): string | undefined {
  const isTyped = ArrayBuffer.isView(value) && "length" in value;
  return isTyped ? (value as TypedArray)[Symbol.toStringTag] : undefined;
}

/** @internal */
export function isTyped(value: unknown): value is TypedArray {
  return kindOf(value) !== undefined;
}

/** @internal */
export function isList(value: unknown): value is ArrayLike<unknown> & object {
  return Array.isArray(value) || isTyped(value);
}

/** @internal */
export function requireList(name: string, value: unknown): void {
  if (!isList(value)) throw wrongType(name, "an array or a typed array", value);
}

/** @internal */
export function bytesOf(array: TypedArray): Uint8Array {
  requireRoom(array.byteLength);
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** @internal Whole numbers in a typed array, where Rust checks them. */
export function packed(name: string, numbers: Wholes): TypedArray {
  requireList(name, numbers);
  if (isTyped(numbers)) return numbers;
  const list = Array.from(numbers);
  if (list.every((item) => typeof item === "number")) return new Float64Array(list);
  const isSigned = list.some((item) => item < 0);
  const low = isSigned ? -(2n ** 63n) : 0n;
  const wide = list.map((item) => whole(name, item, low, low + 2n ** 64n - 1n));
  return isSigned ? new BigInt64Array(wide) : new BigUint64Array(wide);
}

/** @internal */
export function typeFor(largest: Whole): ArrayType<WholeArray> {
  if (largest < 2 ** 31) return Int32Array;
  return largest <= Number.MAX_SAFE_INTEGER ? Float64Array : BigUint64Array;
}

/** @internal */
export function allocate<T>(type: ArrayType<T>, length: Whole): T {
  requireRoom(Number(length) * type.BYTES_PER_ELEMENT);
  return new type(Number(length)) as T;
}

/** @internal An array of zeros, of the kind of `items`. */
export function allocateLike<T extends ArrayLike<unknown>>(items: T, length: Whole): T {
  const kind = kindOf(items);
  if (kind !== undefined) return allocate(Reflect.get(globalThis, kind), length);
  requireRoom(Number(length) * 32);
  return new Array(Number(length)).fill(0) as unknown as T;
}

/** @internal The array for `length` numbers up to `largest`. */
export function output<T>(options: Output<T>, length: Whole, largest: Whole): T & TypedArray {
  const { type = typeFor(largest), out } = options;
  if (kindOf(out) === "Uint8ClampedArray" || type === (Uint8ClampedArray as unknown)) {
    throw new TypeError("a Uint8ClampedArray would change the numbers: use a Uint8Array");
  }
  if (out === undefined) {
    if (typeof type !== "function" || !type.BYTES_PER_ELEMENT) {
      throw wrongType("type", "the class of a typed array", type);
    }
    return allocate<unknown>(type, length) as T & TypedArray;
  }
  if (!isTyped(out)) throw wrongType("out", "a typed array", out);
  if (options.type !== undefined) throw new TypeError("give either type or out, not both");
  requireLength("out", out, length);
  return out;
}

/** @internal */
export function requireLength(name: string, array: ArrayLike<unknown>, length: Whole): void {
  if (array.length !== Number(length)) {
    throw new MagicsqError("SHAPE", `${name} must have ${length} elements, not ${array.length}`);
  }
}

function requireRoom(bytes: number): void {
  if (bytes > MAX_BYTES) throw new MagicsqError("NO_MEMORY", "an array is past the limit of 2 GiB");
}
