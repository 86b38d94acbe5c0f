import assert from "node:assert/strict";
import { test } from "node:test";
import * as m from "magicsq";
import { range, refused, SORTED_SCANS, same, walk } from "./oracles.js";

const PLUS = [0, 1, 0, 1, 1, 1, 0, 1, 1];
const entries = (header) => JSON.parse(`[${header.match(/= \{([^}]*)\}/)[1]}]`);

test("panels and masks follow the walkers", () => {
  const [rows, cols] = [5 + SORTED_SCANS.length, 15 * SORTED_SCANS.length];
  const panels = SORTED_SCANS.map((scan, index) => {
    const place = { row: index, col: cols - 15 * (index + 1), rows: 5, cols: 7 + index };
    return { ...place, scan, flipRows: index % 2 === 1, reverse: index === 2 };
  });
  const expected = panels.flatMap((panel) => {
    const offsets = Array.from(walk(panel.scan, panel.rows, panel.cols), (offset) => {
      const [row, col] = [Math.floor(offset / panel.cols), offset % panel.cols];
      return (panel.row + (panel.flipRows ? panel.rows - 1 - row : row)) * cols + panel.col + col;
    });
    return panel.reverse ? offsets.reverse() : offsets;
  });
  assert.deepEqual(m.layoutOffsets(panels, rows, cols), Int32Array.from(expected));

  const mask = range(rows * cols).map((offset) => 256 * (offset % 3));
  const kept = expected.filter((offset) => mask[offset]);
  for (const form of [mask, mask.map(Boolean), Uint8Array.from(mask, Boolean)])
    same(m.layoutOffsets(panels, rows, cols, { mask: form }), kept);
});

test("a layout's table feeds the other functions", () => {
  const table = m.layoutOffsets("snake", 3, 3, { mask: PLUS });
  same(m.scanStepMatrix(table, 3, 3, { partial: true }), [-1, 0, -1, 3, 2, 1, -1, 4, 5]);
  assert.equal(m.gather([..."abcdefghi"], 3, 3, table, { partial: true }).join(""), "bfedhi");
  same(m.layoutOffsets("outward", 3, 3, { mask: PLUS, center: [2, 2] }), [8, 7, 4, 5, 3, 1]);

  const header = m.scanToC(table, 3, 3, { partial: true, inverse: true, name: "xy" });
  same(entries(header), [255, 0, 255, 3, 2, 1, 255, 4, 5]);
  assert.match(header, /#define XY_STEPS 6\n#define XY_GAP 255\n/);
  assert.deepEqual(JSON.parse(m.scanToLedmap(table, 3, 3, { partial: true, name: "plus" })), {
    n: "plus",
    width: 3,
    height: 3,
    map: [-1, 0, -1, 3, 2, 1, -1, 4, 5],
  });
});

test("a C table says what made it", () => {
  const header = m.scanToC("zigzag", 17, 16, { progmem: true });
  same(entries(header), walk("zigzag", 17, 16));
  assert.match(header, /uint16_t zigzag_offsets\[ZIGZAG_OFFSETS_LENGTH\] PROGMEM/);
  assert.ok(header.includes(`scanToC("zigzag", 17, 16, {"progmem":true})`));
  const hostile = m.scanToC("snake", 1, 1, { madeBy: "*/ int x; /*\n" });
  assert.equal(hostile.split(/\*\/|\/\*/).length, 3);
});

test("bad layouts are refused by name", () => {
  const left = { row: 0, col: 0, rows: 2, cols: 2, scan: "snake" };
  refused(() => m.layoutOffsets([left, { ...left, col: 1 }], 2, 3), "PANEL_OVERLAP");
  assert.throws(() => m.layoutOffsets([left, { ...left, col: 2 }], 2, 3), {
    status: "PANEL_RANGE",
    message: /2nd panel/,
  });
  refused(() => m.layoutOffsets("snake", 2, 3, { mask: PLUS }), "MASK_SIZE");
  refused(() => m.layoutOffsets("snake", 1, 1, { mask: [Number.NaN] }), "NOT_INTEGER");
  refused(() => m.layoutOffsets("snake", 2 ** 16, 2 ** 16), "OVERFLOW");
  refused(() => m.scanToC("snake", 2, 2, { name: "int" }), "INPUT");
  refused(() => m.scanToLedmap("snake", 2, 256), "INPUT");
  assert.throws(() => m.layoutOffsets([left], 2, 3, { transpose: true }), TypeError);
  assert.throws(() => m.layoutOffsets([{ ...left, flip: true }], 2, 3), TypeError);
  assert.throws(() => m.layoutOffsets(left, 2, 3), TypeError);
});
