// Turns what wasm-bindgen left in src/generated into modules. The WebAssembly goes into one as
// text, so that no bundler needs a setting for it, and the library's lists of names into another.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const generated = new URL("../src/generated/", import.meta.url);
const dist = new URL("../dist/", import.meta.url);
const binary = readFileSync(new URL("bindings_bg.wasm", generated));

/** Asks the module for its constants. They need nothing from JavaScript. */
function constants() {
  const module = new WebAssembly.Module(binary);
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: () => {} };
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  const [start, length] = exports.constants();
  return JSON.parse(Buffer.from(exports.memory.buffer, start, length).toString());
}

const declarations = Object.entries(constants()).map(
  ([name, value]) => `export const ${name} = ${JSON.stringify(value, null, 2)} as const;\n`,
);
writeFileSync(new URL("constants.ts", generated), declarations.join(""));
writeFileSync(
  new URL("binary.ts", generated),
  `export const binary: string = "${binary.toString("base64")}";\n`,
);

rmSync(dist, { recursive: true, force: true });
mkdirSync(new URL("generated", dist), { recursive: true });
writeFileSync(new URL("magicsq.wasm", dist), binary);

const bindings = readFileSync(new URL("bindings.js", generated), "utf8");
writeFileSync(
  new URL("generated/bindings.js", dist),
  `import { TextDecoder, TextEncoder } from "../host.js";\n${bindings}`,
);
