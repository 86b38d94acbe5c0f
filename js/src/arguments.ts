/** Checks of arguments. WebAssembly would round, wrap or coerce a bad one without a word. */

import { MagicsqError } from "./errors.js";

/** A whole number. Results are numbers up to 2⁵³ − 1, and `BigInt`s past that. */
export type Whole = number | bigint;

/** How a square or a scan lies on its grid. The transpose applies first. */
export interface Orientation {
  transpose?: boolean;
  /** Turns it upside down. */
  flipRows?: boolean;
  /** Mirrors it from left to right. */
  flipCols?: boolean;
}

/** @internal */
export const ORIENTATION = ["transpose", "flipRows", "flipCols"] as const;

const U64_MAX = 2n ** 64n - 1n;

/** @internal */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const kind = value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${kind}`);
}

/** @internal */
export function whole(name: string, value: unknown, low = 0n, high = U64_MAX): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType(name, "a number or a BigInt", value);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    const cause = Number.isInteger(value) ? "a BigInt past 2^53 - 1" : "a whole number";
    throw new MagicsqError("NOT_INTEGER", `${name} must be ${cause}, not ${value}`);
  }
  if (value < low || value > high) {
    throw new MagicsqError("OVERFLOW", `${name} must be from ${low} to ${high}, not ${value}`);
  }
  return BigInt(value);
}

/** @internal A number of things in memory. */
export function size(name: string, value: unknown, low = 0n): number {
  return Number(whole(name, value, low, 0xffff_ffffn));
}

/** @internal */
export function pair(name: string, value: unknown): [bigint, bigint] {
  if (!Array.isArray(value) || value.length !== 2) throw new TypeError(`${name} must be a pair`);
  return [whole(name, value[0]), whole(name, value[1])];
}

/** @internal */
export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

/** @internal */
export function flag(name: string, value: unknown = false): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

/** @internal Converts an argument, unless it was left out. */
export function optional<T>(
  convert: (name: string, value: unknown) => T,
  name: string,
  value: unknown,
): T | undefined {
  return value === undefined ? undefined : convert(name, value);
}

/** @internal Refuses a misspelt option, which would otherwise be ignored. */
export function only(options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw wrongType("the options", "an object", options);
  }
  for (const key in options) {
    if (!known.includes(key)) {
      throw new TypeError(`unknown option "${key}": the options are ${known.join(", ")}`);
    }
  }
}

/** @internal */
export function orientationBits(options: Orientation): number {
  return ORIENTATION.reduce((bits, key, bit) => bits | (+flag(key, options[key]) << bit), 0);
}

/** @internal */
export function narrow(value: bigint): Whole {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : value;
}
