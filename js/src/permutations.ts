/** Permutations. Ranks count from 0, and permute positions, so equal items are told apart. */

import { narrow, only, size, text, type Whole, whole } from "./arguments.js";
import {
  allocate,
  allocateLike,
  isList,
  packed,
  requireLength,
  requireList,
  type Wholes,
} from "./arrays.js";
import { core } from "./core.js";
import { NoSolutionError } from "./errors.js";
import type { Ordering } from "./names.js";

/** An array or a typed array, which gives the same kind, or n for an `Int32Array` of 0 to n − 1. */
export type Items = ArrayLike<unknown> | number;
export type Permuted<T> = T extends number ? Int32Array : T extends readonly (infer I)[] ? I[] : T;

export interface OrderingOptions {
  /** One of `orderings`. The default is "lexicographic". */
  order?: Ordering;
}

export interface RunOptions extends OrderingOptions {
  firstRank?: Whole;
  /** The default is all that are left. */
  count?: Whole;
}

/** 21! is past 2⁶⁴, so more items have no more ranks. */
const MOST_ITEMS_RANKED = 21;

function orderOf(options: OrderingOptions, known = ["order"]): string {
  only(options, known);
  return text("order", options.order ?? "lexicographic");
}

function lengthOf(items: Items): number {
  return isList(items) ? items.length : size("items", items);
}

function pick<T extends Items>(items: T, positions: Int32Array): Permuted<T> {
  if (!isList(items)) return positions as Permuted<T>;
  const picked = allocateLike(items, positions.length) as unknown as unknown[];
  for (let index = 0; index < positions.length; index++) picked[index] = items[positions[index]];
  return picked as Permuted<T>;
}

/** The permutation that has this rank. */
export function permute<T extends Items>(
  items: T,
  rank: Whole,
  options: OrderingOptions = {},
): Permuted<T> {
  const order = orderOf(options) as Ordering;
  return permutations(items, { order, firstRank: whole("rank", rank), count: 1 });
}

/** A run of permutations, one after another in one array. */
export function permutations<T extends Items>(items: T, options: RunOptions = {}): Permuted<T> {
  const order = orderOf(options, ["order", "firstRank", "count"]);
  const [length, first] = [lengthOf(items), whole("firstRank", options.firstRank ?? 0)];
  let all = 1n;
  for (let factor = Math.min(length, MOST_ITEMS_RANKED); factor > 1; factor--)
    all *= BigInt(factor);
  const count =
    options.count === undefined ? (all > first ? all - first : 0n) : size("count", options.count);
  const positions = allocate(Int32Array, BigInt(count) * BigInt(length));
  core().permutations(order, length, first, Number(count), positions);
  return pick(items, positions);
}

/** The rank of an arrangement of 0 to n − 1. */
export function permutationRank(positions: Wholes, options: OrderingOptions = {}): Whole {
  return narrow(core().permutation_rank(orderOf(options), packed("positions", positions)));
}

/**
 * The next arrangement of the values in dictionary order, or null after the last. Here equal items
 * are not told apart. `items` isn't changed.
 */
export function nextPermutation<T extends ArrayLike<Whole> | ArrayLike<string>>(
  items: T,
): Permuted<T> | null {
  requireList("items", items);
  const sorted = Array.from({ length: items.length }, (_, position) => position);
  sorted.sort((a, b) => +(items[a] > items[b]) - +(items[a] < items[b]));
  // An item's key is the place in `sorted` of the first that equals it.
  const keys = new Int32Array(items.length);
  sorted.forEach((position, place) => {
    const before = sorted[place - 1];
    keys[position] = place > 0 && !(items[before] < items[position]) ? keys[before] : place;
  });
  if (!core().next_permutation(keys)) return null;
  return pick(
    items,
    keys.map((key) => sorted[key]),
  );
}

/** The first permutation of nine 32-bit numbers that is a magic square, and its rank. */
export function firstMagic3x3(
  numbers: Wholes,
  options: OrderingOptions = {},
): { square: Int32Array; rank: number } {
  const nine = packed("numbers", numbers);
  requireLength("numbers", numbers, 9);
  const found = core().first_magic_3x3(orderOf(options), nine);
  if (!found) throw new NoSolutionError("no permutation of these numbers is a magic square");
  return { square: found.slice(0, 9), rank: found[9] };
}
