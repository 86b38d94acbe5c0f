import { createHash } from "node:crypto";
import { defineConfig } from "vite";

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
      .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n<title>`)
      .replace("</body>", () => `<script type="module">${script}</script>\n</body>`);
  };
  return { name: "one-file", enforce: "post", generateBundle };
}

export default defineConfig({
  plugins: [oneFile()],
  logLevel: "warn",
  build: { emptyOutDir: true, modulePreload: false, chunkSizeWarningLimit: 2000, reportCompressedSize: false },
});
