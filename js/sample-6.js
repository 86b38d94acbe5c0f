
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { permute, spiral, spiralPoint } from "magicsq";

shows(spiral(1), "Int32Array [7, 8, 9, 6, 1, 2, 5, 4, 3]");
shows(spiralPoint(7), "[-1, -1]");
shows(permute([..."abcd"], 13).join(""), "\"cadb\"");
