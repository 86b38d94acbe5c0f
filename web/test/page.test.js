// All the tests share one browser, so they are one program.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, FILE, inPage, PHONE, press, sees, visit } from "./browser.js";
import "./solve.js";
import "./worksheets.js";
import "./squares.js";
import "./scans.js";

const STATES = [
  "#solve?show=working",
  "#solve?grid=8_1_6_3_5_7_4_9_3&size=3",
  "#solve?grid=8_1O_______&size=3",
  "#worksheets",
  "#squares?order=20",
  "#squares?order=100",
  "#scans?blocks=1&rows=40",
];

test("the page is under 2 MB", () => assert.ok(statSync(FILE).size < 2e6));

for (const [viewport, colorScheme] of [
  [DESKTOP, "light"],
  [PHONE, "dark"],
]) {
  inPage(
    `every view is accessible, and fits ${viewport.width} pixels in ${colorScheme}`,
    "",
    async (page) => {
      await page.evaluate(axe.source);
      for (const hash of STATES) {
        await visit(page, hash);
        const { violations } = await page.evaluate(() =>
          axe.run({ preload: false, resultTypes: ["violations"] }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${hash}: ${id}: ${nodes[0].html}`),
          [],
        );
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          hash,
        );
      }
    },
    { viewport, colorScheme },
  );
}

const server = createServer((_, response) =>
  response.setHeader("Content-Type", "text/html").end(readFileSync(FILE)),
);
server.listen(0, "127.0.0.1").unref();
await once(server, "listening");

inPage(
  "it works from a static host",
  "",
  async (page) => {
    await press(page, "Solve");
    await sees(page, "Solved");
  },
  { address: `http://127.0.0.1:${server.address().port}/some/folder/` },
);

inPage("it shows its licences", "", async (page) => {
  await page.getByText("Licences", { exact: true }).click();
  assert.equal(await page.locator("#notices").innerText(), readFileSync("../js/NOTICES", "utf8"));
});
