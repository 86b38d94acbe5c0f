/** The call that makes a scan's table, in each language. */

import type { Panel, ScanOptions, ScanOrientation } from "magicsq";
import type { ScanRequest, Trace } from "../worker/scans";

export const FLAGS = ["transpose", "flipRows", "flipCols", "reverse"] as const;

export type Table = ScanRequest & Trace;

export type Language = keyof typeof calls;

export const calls = { c: inC, program: asProgram, python: inPython, javascript: inJavaScript };

const INCLUDE = "#include <magicsq/magic.h>\n";

/** The table's name and length, and the bits of its type in the C header. A gap is all ones. */
function about({ inverse, offsets, steps, rows, cols }: Table) {
  const [values, count] = inverse ? [steps, offsets.length] : [offsets, rows * cols];
  const hasGaps = values.includes(-1);
  const bits = [8, 16].find((bits) => count + Number(hasGaps) <= 2 ** bits) ?? 32;
  return { name: inverse ? "steps" : "offsets", length: values.length, bits, hasGaps };
}

function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function macro(name: string): string {
  return `MAGICSQ_${snakeCase(name).toUpperCase()}`;
}

function scanInC(scan: string, flags: ScanOrientation): string {
  return [`scan_${scan}`, ...FLAGS.filter((flag) => flags[flag])].map(macro).join(" | ");
}

function inC(table: Table): string {
  return `${INCLUDE}\n${statements(table)}`;
}

function asProgram(table: Table): string {
  const { name, length } = about(table);
  const body = `${statements(table)}if (status != MAGICSQ_OK) return 1;
for (size_t at = 0; at < ${length}; at++) printf("%lu\\n", (unsigned long)${name}[at]);
return 0;
`;
  return `#include <stdio.h>\n${INCLUDE}\nint main(void) {\n${body.replace(/^(?=.)/gm, "    ")}}\n`;
}

function statements(table: Table): string {
  const { inverse, rows, cols, offsets, flags, blocks, recipe } = table;
  const { name, length, bits } = about(table);
  const out = `MAGICSQ_TYPE_U${bits}, ${name}, sizeof ${name}`;
  const call = (subject: string, first: string): string =>
    inverse
      ? `magicsq_${subject}_step_matrix(\n    ${first}, ${rows}, ${cols},\n    ${out}, 0);`
      : `magicsq_${subject}_offsets(\n    ${first}, ${rows}, ${cols}, 0, ${offsets.length},\n    ${out});`;
  const [start, scan] = [`static uint${bits}_t ${name}[${length}];\n`, scanInC(table.scan, flags)];
  if (!blocks) return `${start}magicsq_status status = ${call("scan", scan)}\n`;
  if ("panels" in recipe) return start + layoutInC(table, recipe.panels);

  const [block, cells] = [blocks.shape.join(", "), blocks.shape[0] * blocks.shape[1]];
  const chain = scanInC(blocks.chain, blocks.chainFlags);
  return `${start}static uint32_t block[${cells}];
struct magicsq_blocks *plan = NULL;
magicsq_status status = magicsq_scan_offsets(
    ${scan}, ${block}, 0, ${cells},
    MAGICSQ_TYPE_U32, block, sizeof block);
if (status == MAGICSQ_OK) status = magicsq_blocks_new_with(
    ${block}, 1, block, ${cells}, ${chain}, ${macro(`edge_${blocks.edge ?? "refuse"}`)}, 0, &plan);
if (status == MAGICSQ_OK) status = ${call("blocks", "plan")}
magicsq_blocks_free(plan);
`;
}

function layoutInC({ rows, cols, inverse }: Table, panels: Panel[]): string {
  const panel = (it: Panel): string =>
    `    {${it.row}, ${it.col}, ${it.rows}, ${it.cols}, ${scanInC(it.scan, it)}},\n`;
  return `static const magicsq_panel panels[] = {
${panels.map(panel).join("")}};
static uint32_t cells[${rows * cols}];
size_t count = 0;
magicsq_status status = magicsq_layout_offsets(
    ${rows}, ${cols}, panels, ${panels.length}, NULL, 0, cells, ${rows * cols}, &count);
for (size_t step = 0; step < count; step++) ${inverse ? "steps[cells[step]] = step" : "offsets[step] = cells[step]"};
`;
}

/** The settings that are in use, each as `spell` writes it. */
function entries(settings: object, spell: (name: string, value: unknown) => string): string[] {
  return Object.entries(settings).flatMap(([name, it]) => (it === false ? [] : spell(name, it)));
}

function keywords(settings: object): string[] {
  const literal = (value: unknown): string => {
    if (Array.isArray(value)) return `(${value.map(literal).join(", ")})`;
    if (typeof value === "object") {
      // A chain is its scan's name, and then those of its flags.
      const { scan, ...flags } = value as { scan: string };
      return literal([scan, ...Object.keys(flags).map(snakeCase)]);
    }
    return value === true ? "True" : JSON.stringify(value);
  };
  return entries(settings, (name, value) => `${snakeCase(name)}=${literal(value)}`);
}

function inPython(table: Table): string {
  const { scan, rows, cols, inverse, recipe } = table;
  const { name, bits, hasGaps } = about(table);
  const call = (source: string, options: ScanOptions): string => {
    const rest = keywords({ ...options, dtype: hasGaps && `uint${bits}` });
    const all = [source, `(${rows}, ${cols})`, ...rest].join(", ");
    return `${name} = magicsq.${inverse ? "scan_step_matrix" : "scan_offsets"}(${all})\n`;
  };
  if ("options" in recipe) return `import magicsq\n\n${call(`"${scan}"`, recipe.options)}`;
  const panels = recipe.panels.map((it) => `    magicsq.Panel(${keywords(it).join(", ")}),\n`);
  return `import magicsq

panels = [
${panels.join("")}]
layout = magicsq.layout_offsets(panels, (${rows}, ${cols}))
${call("layout", {})}`;
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.join(", ")}]`;
  if (typeof value === "function") return value.name;
  if (typeof value !== "object") return JSON.stringify(value);
  return `{ ${entries(value as object, (name, it) => `${name}: ${literal(it)}`).join(", ")} }`;
}

function inJavaScript(table: Table): string {
  const { scan, rows, cols, inverse, recipe } = table;
  const { name, bits, hasGaps } = about(table);
  const maker = inverse ? "scanStepMatrix" : "scanOffsets";
  if ("panels" in recipe) {
    return `import { layoutOffsets, ${maker} } from "magicsq";

const ${name} = ${maker}(layoutOffsets([
${recipe.panels.map((panel) => `  ${literal(panel)},\n`).join("")}], ${rows}, ${cols}), ${rows}, ${cols});
`;
  }
  const type = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array }[bits];
  const options = { ...recipe.options, ...(hasGaps && { type }) };
  const rest = Object.keys(options).length > 0 ? `, ${literal(options)}` : "";
  return `import { ${maker} } from "magicsq";\n\nconst ${name} = ${maker}("${scan}", ${rows}, ${cols}${rest});\n`;
}
