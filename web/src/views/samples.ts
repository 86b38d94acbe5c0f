/** A scan's table as a C array, and the call that makes it in each language. */

import type { ScanRequest } from "../worker/scans";

export const FLAGS = ["transpose", "flipRows", "flipCols", "reverse"] as const;

export interface Table extends ScanRequest {
  kind: "offsets" | "steps";
  values: Int32Array;
  /** The number of steps. */
  length: number;
}

export type Language = keyof typeof calls;

export const calls = { c: inC, python: inPython, javascript: inJavaScript };

const MOST_PER_LINE = 32;

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function macro(name: string): string {
  return `MAGICSQ_${snakeCase(name).toUpperCase()}`;
}

/** The smallest C type that holds the table, as its sign and its bits. */
function typeOf({ values, kind, rows, cols, length }: Table): { name: string; code: string } {
  const isSigned = values.includes(-1);
  const count = kind === "offsets" ? rows * cols : length;
  const bits = [8, 16].find((bits) => count <= 2 ** (bits - Number(isSigned))) ?? 32;
  return {
    name: `${isSigned ? "" : "u"}int${bits}_t`,
    code: `MAGICSQ_TYPE_${isSigned ? "I" : "U"}${bits}`,
  };
}

export function cArray(table: Table): string {
  const { values, kind, scan, rows, cols } = table;
  const meaning =
    kind === "offsets"
      ? `each step's cell, as row * ${cols} + col`
      : `each cell's step, at [row * ${cols} + col]`;
  const padding = values.includes(-1) ? ", or -1 for padding" : "";
  const width = values.reduce((widest, value) => Math.max(widest, String(value).length), 1);
  const perLine = cols <= MOST_PER_LINE && cols > 3 ? cols : 16;
  const lines = [];
  for (let start = 0; start < values.length; start += perLine) {
    const numbers = Array.from(values.subarray(start, start + perLine), (value) =>
      String(value).padStart(width),
    );
    lines.push(`    ${numbers.join(", ")},\n`);
  }
  const head = `static const ${typeOf(table).name} ${scan}_${kind}[${values.length}]`;
  return `/* ${rows} x ${cols}: ${meaning}${padding}. */\n${head} = {\n${lines.join("")}};\n`;
}

function inC(table: Table): string {
  const { kind, rows, cols, length, options } = table;
  const { name, code } = typeOf(table);
  const scan = [`scan_${table.scan}`, ...FLAGS.filter((flag) => options[flag])]
    .map(macro)
    .join(" | ");
  const out = `${code}, ${kind}, sizeof ${kind}`;
  const call = (subject: string, first: string): string =>
    kind === "offsets"
      ? `magicsq_${subject}_offsets(\n    ${first}, ${rows}, ${cols}, 0, ${length},\n    ${out});`
      : `magicsq_${subject}_step_matrix(\n    ${first}, ${rows}, ${cols},\n    ${out}, 0);`;
  const start = `#include <magicsq/magic.h>\n\nstatic ${name} ${kind}[${table.values.length}];\n`;
  if (!options.block) return `${start}magicsq_status status = ${call("scan", scan)}\n`;

  const [block, cells] = [options.block.join(", "), options.block[0] * options.block[1]];
  const [order, edge] = [`scan_${options.blockOrder}`, `edge_${options.edge ?? "refuse"}`].map(
    macro,
  );
  return `${start}static uint32_t block[${cells}];
struct magicsq_blocks *plan = NULL;
magicsq_status status = magicsq_scan_offsets(
    ${scan}, ${block}, 0, ${cells},
    MAGICSQ_TYPE_U32, block, sizeof block);
if (status == MAGICSQ_OK) status = magicsq_blocks_new_with(
    ${block}, 1, block, ${cells}, ${order}, ${edge}, 0, &plan);
if (status == MAGICSQ_OK) status = ${call("blocks", "plan")}
magicsq_blocks_free(plan);
`;
}

function inPython({ kind, scan, rows, cols, options }: Table): string {
  const literal = (value: unknown): string => {
    if (Array.isArray(value)) return `(${value.join(", ")})`;
    return value === true ? "True" : JSON.stringify(value);
  };
  const keywords = Object.entries(options).map(
    ([name, value]) => `, ${snakeCase(name)}=${literal(value)}`,
  );
  const name = kind === "offsets" ? "scan_offsets" : "scan_step_matrix";
  return `import magicsq\n\n${kind} = magicsq.${name}("${scan}", (${rows}, ${cols})${keywords.join("")})\n`;
}

function inJavaScript({ kind, scan, rows, cols, options }: Table): string {
  const entries = Object.entries(options).map(
    ([name, value]) => `${name}: ${JSON.stringify(value).replace(",", ", ")}`,
  );
  const rest = entries.length > 0 ? `, { ${entries.join(", ")} }` : "";
  const name = kind === "offsets" ? "scanOffsets" : "scanStepMatrix";
  return `import { ${name} } from "magicsq";\n\nconst ${kind} = ${name}("${scan}", ${rows}, ${cols}${rest});\n`;
}
