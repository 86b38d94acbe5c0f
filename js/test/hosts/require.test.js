// Jest runs this with its default settings, and again under jsdom.

const { count, formatGrid, MagicsqError, readGrid, square } = require("magicsq");

test("text goes both ways", () => {
  expect(formatGrid(square(3), { format: "csv" })).toBe("8,1,6\n3,5,7\n4,9,2\n");
  expect(readGrid("−4 1\n2 3").cells.map(Number)).toEqual([-4, 1, 2, 3]);
});

test("a refusal is the package's own error", () => {
  expect(() => square(2)).toThrow(MagicsqError);
});

test("a long search lets a timer stop it", async () => {
  const stop = new AbortController();
  setTimeout(() => stop.abort("stopped"), 50);
  await expect(count(6, { signal: stop.signal })).rejects.toBe("stopped");
  expect(await count(4)).toBe(7040);
}, 60_000);
