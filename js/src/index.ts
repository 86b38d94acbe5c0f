/**
 * Magic squares, puzzles and matrix traversals. A matrix is one flat array, row after row. Rows,
 * columns, steps and ranks count from 0.
 *
 * @example
 * import { gather, square } from "magicsq";
 * gather(square(3), 3, 3, "zigzag"); // Int32Array [8, 1, 3, 4, 5, 6, 7, 9, 2]
 */

/// <reference lib="es2020" preserve="true" />

export type { Orientation, Whole } from "./arguments.js";
export type { ArrayType, Output, TypedArray, WholeArray, Wholes } from "./arrays.js";
export * from "./check.js";
export { kernel } from "./core.js";
export { MagicsqError, NoSolutionError } from "./errors.js";
export * from "./generated/constants.js";
export type { Cell, Grid } from "./grid.js";
export * from "./keys.js";
export * from "./layouts.js";
export * from "./moves.js";
export type * from "./names.js";
export * from "./permutations.js";
export * from "./pictures.js";
export type { PuzzleOptions } from "./question.js";
export * from "./sample.js";
export * from "./scans.js";
export * from "./search.js";
export type { Watch } from "./slices.js";
export * from "./spiral.js";
export * from "./squares.js";
export * from "./text.js";
export type { Route, ScanOptions, ScanOrientation, ScanOrTable } from "./traversal.js";
export * from "./typed.js";
export type { Exact, Puzzle, Solution } from "./values.js";
export * from "./working.js";
export * from "./worksheet.js";
