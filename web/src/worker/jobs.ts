/** All that the worker does. Each job takes a request, and a signal and a progress callback. */

import * as puzzles from "./puzzles";
import * as scans from "./scans";
import * as squares from "./squares";
import * as worksheets from "./worksheets";

export const jobs = { ...puzzles, ...worksheets, ...squares, ...scans };
