// Runs the `js` samples of Markdown files, in the current folder, where the package is installed.
// A line of the form `expression; // result` must print as that result.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const PRELUDE = `
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\\(\\d+\\)|\\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
`;

let count = 0;
for (const page of process.argv.slice(2)) {
  for (const [, code] of readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```$/gms)) {
    const check = (_, expression, result) => `shows(${expression}, ${JSON.stringify(result)});`;
    const file = `sample-${++count}.js`;
    writeFileSync(file, PRELUDE + code.replace(/^(?!const )(\S.*); \/\/ (.*)$/gm, check));
    await import(pathToFileURL(file));
  }
}
if (count === 0) throw new Error("found no samples");
console.log(`ok ${count} samples`);
