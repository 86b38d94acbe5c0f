
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { classify, square, squareCell, squareValue } from "magicsq";

shows(square(3), "Int32Array [8, 1, 6, 3, 5, 7, 4, 9, 2]");
shows(square(3, { transpose: true, type: Uint8Array }), "Uint8Array [8, 3, 4, 1, 5, 9, 6, 7, 2]");
shows(squareValue(4_000_000_001, 2e9, 2e9), "8000000004000000001n");
shows(squareCell(10, 100, { method: "matlab" }), "[9, 2]");
shows(classify([8, 1, 6, 3, 5, 7, 4, 9, 3]).lineFault.text, "\"the 3rd row adds up to 16, not 15\"");
