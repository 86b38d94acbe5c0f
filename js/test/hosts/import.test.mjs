// Jest runs this under jsdom, with its support for ES modules switched on.

import { formatGrid, square } from "magicsq";

test("the ES module needs no TextDecoder of the host's", () => {
  expect(formatGrid(square(3), { format: "csv" })).toBe("8,1,6\n3,5,7\n4,9,2\n");
});
