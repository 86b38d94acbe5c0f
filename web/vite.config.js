import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, defineConfig } from "vite";

/** The worker holds the whole library, so it goes into the page compressed. */
function packedWorker() {
  const id = "virtual:packed-worker";
  const load = async () => {
    const lib = { entry: "src/worker/index.ts", formats: ["iife"], name: "worker" };
    const [{ output }] = await build({
      configFile: false,
      logLevel: "warn",
      resolve: { alias: { "./module/embedded.js": resolve("src/worker/module.ts") } },
      build: { lib, write: false },
    });
    const packed = (content) => `"${gzipSync(content, { level: 9 }).toString("base64")}"`;
    const binary = readFileSync("../js/dist/magicsq.wasm");
    return `export const script = ${packed(output[0].code)}, binary = ${packed(binary)};`;
  };
  return {
    name: "packed-worker",
    resolveId: (source) => (source === id ? id : null),
    load: (source) => (source === id ? load() : null),
  };
}

/** Moves the script and the styles into the page, and forbids it every other script and request. */
function oneFile() {
  const generateBundle = (_options, bundle) => {
    const take = (ending) => {
      const [name, file] = Object.entries(bundle).find(([name]) => name.endsWith(ending));
      delete bundle[name];
      return file.code ?? file.source;
    };
    const script = take(".js").replace(/<(?=\/script|!--)/gi, "\\x3c");
    const style = take(".css");
    const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
    const policy = [
      "default-src 'none'",
      `script-src ${hash(script)} 'wasm-unsafe-eval'`,
      `style-src ${hash(style)}`,
      "worker-src blob:",
      "img-src data:",
      "base-uri 'none'",
      "form-action 'none'",
    ];
    const page = bundle["index.html"];
    page.source = page.source
      .replace(/<script type="module".*<\/script>/, "")
      .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
      .replace(
        "<title>",
        `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n<title>`,
      )
      .replace("</body>", () => `<script type="module">${script}</script>\n</body>`);
  };
  return { name: "one-file", enforce: "post", generateBundle };
}

/** The page travels as one file, so it holds the licences of all that is in it. */
function notices() {
  const text = readFileSync("../js/NOTICES", "utf8").replace(
    /[&<]/g,
    (c) => `&#${c.charCodeAt()};`,
  );
  const transformIndexHtml = (page) => page.replace(/<pre id="notices">/, (tag) => tag + text);
  return { name: "notices", transformIndexHtml };
}

export default defineConfig({
  plugins: [packedWorker(), notices(), oneFile()],
  logLevel: "warn",
  build: {
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
