/** A puzzle and its rules, as Rust reads them. */

import { only, optional, size, text, wrongType } from "./arguments.js";
import { isList } from "./arrays.js";
import { core } from "./core.js";
import { MagicsqError } from "./errors.js";
import { type Grid, gridSpec, spelled } from "./grid.js";
import type { Property, RareProperty, Unlisted } from "./names.js";
import type { Exact } from "./values.js";

export interface PuzzleOptions {
  /**
   * The numbers to use, the givens among them: any iterable, or a list such as "1..60" or "2..18:2".
   * More than n² are a pool to choose from, with every sum unless there is one. Or one of
   * `unlisted`. The default is 1 to n².
   *
   * A 0 in the grid is a blank, unless it can be one of these numbers.
   */
  numbers?: Unlisted | (string & {}) | Iterable<Exact>;
  /** The sum of every line. */
  sum?: Exact;
  /** Those of `properties` and `rareProperties` that are searchable. The default is "magic". */
  properties?: Property | RareProperty | readonly (Property | RareProperty)[];
}

const KNOWN = ["numbers", "sum", "properties", "signal", "onProgress"];

function listOf(name: string, numbers: unknown): string {
  if (!(Symbol.iterator in Object(numbers))) throw wrongType(name, "a string or a list", numbers);
  const most = core().max_numbers();
  const list: unknown[] = [];
  // An iterable may never end.
  for (const number of numbers as Iterable<unknown>) {
    if (list.push(number) > most) {
      throw new MagicsqError("TOO_MANY_NUMBERS", `${name} is past the search's limit of ${most}`);
    }
  }
  return list.map((number) => spelled("a number", number)).join("\n");
}

/** @internal `more` are the options that the search takes besides these and a `Watch`. */
export function questionSpec(grid: Grid | number, options: PuzzleOptions, more: string[]): object {
  only(options, [...KNOWN, ...more]);
  const order = isList(grid) ? 0 : size("the grid or its order", grid);
  const { numbers } = options;
  return {
    grid: isList(grid) ? gridSpec(grid) : { rows: order, cols: order },
    supply: typeof numbers === "string" ? numbers : undefined,
    numbers: typeof numbers === "string" ? undefined : optional(listOf, "numbers", numbers),
    sum: optional(spelled, "sum", options.sum),
    properties: [options.properties ?? "magic"].flat().map((name) => text("a property", name)),
  };
}
