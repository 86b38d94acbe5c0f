import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as magicsq from "magicsq";

const require = createRequire(import.meta.url);
const folder = dirname(require.resolve("magicsq/package.json"));

test("in Node, require and import give one copy", () => {
  assert.equal(require("magicsq").MagicsqError, magicsq.MagicsqError);
});

test("the CommonJS bundle has every name", () => {
  const bundle = require(join(folder, "dist/commonjs/index.js"));
  assert.deepEqual(Object.keys(bundle).sort(), Object.keys(magicsq));
});

test("the module is shipped twice, and no more", () => {
  const size = (file) => statSync(join(folder, "dist", file)).size;
  const files = readdirSync(join(folder, "dist"), { recursive: true });
  const large = files.filter((file) => size(file) > size("magicsq.wasm") / 4);
  assert.deepEqual(large.sort(), ["generated/binary.js", "magicsq.wasm"]);
});

test("the notices name what is in the module", () => {
  const notices = readFileSync(join(folder, "NOTICES"), "utf8");
  for (const holder of ["magicsq", "encoding_rs", "WHATWG", "quick-xml", "Rust Project"]) {
    assert.ok(notices.includes(holder), holder);
  }
});

test("endless numbers are refused, and their iterator is closed", async () => {
  let taken = 0;
  let isClosed = false;
  function* endless() {
    try {
      for (;;) yield ++taken;
    } finally {
      isClosed = true;
    }
  }
  await assert.rejects(magicsq.solve(3, { numbers: endless() }), { status: "TOO_MANY_NUMBERS" });
  assert.deepEqual([taken, isClosed], [2 ** 22 + 1, true]);
  assert.equal(await magicsq.count(3, { numbers: new Set([9, 8, 7, 6, 5, 4, 3, 2, 1]) }), 8);
});
