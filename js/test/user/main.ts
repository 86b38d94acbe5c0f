// A user's program. CI type-checks it against the installed package, and bundles it with Vite.

import { count, gather, type Method, scanOffsets, square } from "magicsq";

const method: Method = "classic";
const cells: Int32Array = gather(square(3, { method }), 3, 3, "zigzag");
const offsets: Uint8Array = scanOffsets("hilbert", 2, 2, { type: Uint8Array });
const letters: string[] = gather(["a", "b", "c", "d"], 2, 2, offsets);

// @ts-expect-error There is no such scan.
export const misspelt = () => scanOffsets("zigzig", 2, 2);

count(4).then((squares) => console.log(cells.join(" "), letters.join(""), squares));
