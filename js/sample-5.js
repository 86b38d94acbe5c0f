
import { strictEqual as assertEqual } from "node:assert";
import { inspect } from "node:util";
const tidy = (text) => text.replace(/\(\d+\)|\s/g, "").replaceAll("'", '"');
const shows = (value, text) => assertEqual(tidy(inspect(value, { depth: 9 })), tidy(text));
import { formatGrid, numbersMeant, readGrid, square } from "magicsq";

const { cells } = readGrid("43\ta\t48\nb\t40\tc\n32\td\te");
shows(cells.slice(0, 3), "[\"43\", null, \"48\"]");
shows(numbersMeant(cells), "\"any\"");
shows(formatGrid(square(3), { format: "csv" }), "\"8,1,6\\n3,5,7\\n4,9,2\\n\"");
