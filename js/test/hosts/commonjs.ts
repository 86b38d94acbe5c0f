// A user's program, which TypeScript compiles with --module commonjs.

import { count, type Method, square } from "magicsq";

const method: Method = "classic";
const cells: Int32Array = square(3, { method, type: Int32Array });

// @ts-expect-error There is no such method.
export const misspelt = () => square(3, { method: "clasic" });

count(4).then((squares) => console.log(cells.join(" "), squares));
