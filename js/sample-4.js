
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { count, explain, solutions, solve } from "magicsq";

const _ = null;
const grid = [[2, 7, _], [_, _, _], [_, _, _]];
shows((await solve(grid)).cells, "Float64Array [2, 7, 6, 9, 5, 1, 4, 3, 8]");
shows((await explain(grid, { sum: 15 })).steps[0].text, "\"The 1st row needs 15 − 2 − 7 = 6.\"");
shows((await solve(["2/3", "1/12", "1/2", _, _, _, _, _, _], { numbers: "any" })).exact[4], "\"5/12\"");
shows(await count(4, { upToSymmetry: true, signal: AbortSignal.timeout(60_000) }), "880");

for await (const { cells } of solutions(3, { numbers: "2..18:2" })) console.log(cells.join(" "));
