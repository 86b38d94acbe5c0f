
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { layoutOffsets, scanStepMatrix, scanToC, scanToLedmap } from "magicsq";

const top = { row: 0, col: 0, rows: 2, cols: 2, scan: "raster" };
const bottom = { ...top, row: 2, flipRows: true, flipCols: true };
shows(layoutOffsets([top, bottom], 4, 2), "Int32Array [0, 1, 2, 3, 7, 6, 5, 4]");

const table = layoutOffsets("snake", 2, 3, { mask: [0, 1, 0, 1, 1, 1] });
shows(scanStepMatrix(table, 2, 3, { partial: true }), "Int32Array [-1, 0, -1, 3, 2, 1]");
console.log(scanToC(table, 2, 3, { partial: true, inverse: true, name: "xy", progmem: true }));
shows(JSON.parse(scanToLedmap("snake", 2, 2)).map, "[0, 1, 3, 2]");
