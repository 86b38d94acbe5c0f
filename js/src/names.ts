/** The names that the package takes. The build reads their lists from the library. */

import type * as lists from "./generated/constants.js";

export type Method = (typeof lists.methods)[number]["name"];
export type Scan = (typeof lists.scans)[number]["name"];
export type Edge = (typeof lists.edges)[number]["name"];
export type Ordering = (typeof lists.orderings)[number]["name"];
export type Property = (typeof lists.properties)[number]["name"];
/** Those that are tested only on request. */
export type RareProperty = (typeof lists.rareProperties)[number]["name"];
export type Unlisted = (typeof lists.unlisted)[number]["name"];
export type Difficulty = (typeof lists.difficulties)[number]["name"];
export type NumberKind = (typeof lists.numberKinds)[number]["name"];
export type Paper = (typeof lists.papers)[number]["name"];
export type Format = (typeof lists.formats)[number]["name"];
