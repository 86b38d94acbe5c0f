/** The names that the package takes. The build reads their lists from the library. */

import type * as lists from "./generated/constants.js";

export type Method = (typeof lists.methods)[number]["name"];
export type Scan = (typeof lists.scans)[number]["name"];
export type Edge = (typeof lists.edges)[number]["name"];
export type Ordering = (typeof lists.orderings)[number]["name"];
