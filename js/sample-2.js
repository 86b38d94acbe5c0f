
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { gather, scanOffsets, scanStepMatrix, scatter } from "magicsq";

shows(scanOffsets("hilbert", 2, 2), "Int32Array [0, 2, 3, 1]");
shows(gather([..."abcdef"], 2, 3, "snake").join(""), "\"abcfed\"");
shows(scanStepMatrix("snake", 2, 4, { block: [2, 2] }), "Int32Array [0, 1, 4, 5, 3, 2, 7, 6]");

const pixels = new Uint8ClampedArray(540 * 960 * 4);
const options = { block: [8, 8], edge: "repeat", channels: 4 };
const blocks = gather(pixels, 540, 960, "zigzag", options);
scatter(blocks, 540, 960, "zigzag", { ...options, out: pixels });
