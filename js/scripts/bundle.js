// Adds to tsc's ES modules a bundle for each host that can't use them. A bundle differs from them
// only in the file of src/module that gets the WebAssembly.

import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";

function bundle(host, format, file) {
  return build({
    configFile: false,
    logLevel: "warn",
    resolve: { alias: { "./module/embedded.js": resolve(`dist/module/${host}.js`) } },
    build: {
      lib: { entry: "dist/index.js", formats: [format], fileName: () => file },
      rolldownOptions: { external: ["./magicsq.wasm"], makeAbsoluteExternalsRelative: false },
      target: "es2022",
      minify: false,
      emptyOutDir: false,
    },
  });
}

await bundle("workerd", "es", "workerd.js");
await bundle("commonjs", "cjs", "commonjs/index.js");
for (const host of ["workerd", "commonjs"]) {
  for (const ending of ["js", "d.ts"]) rmSync(`dist/module/${host}.${ending}`);
}

// TypeScript tells the format of a declaration file by the nearest package.json.
writeFileSync("dist/commonjs/package.json", '{ "type": "commonjs" }\n');
for (const file of readdirSync("dist", { recursive: true })) {
  if (file.endsWith(".d.ts")) cpSync(`dist/${file}`, `dist/commonjs/${file}`);
}
