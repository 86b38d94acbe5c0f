// `workerd test` calls this, and fails if it throws.

import { count, formatGrid, square } from "magicsq";

function expect(found, wanted) {
  if (found !== wanted) throw new Error(`got ${found}, not ${wanted}`);
}

export default {
  async test() {
    expect(formatGrid(square(3), { format: "csv" }), "8,1,6\n3,5,7\n4,9,2\n");
    expect(await count(4), 7040);
    const longSearch = count(6, { signal: AbortSignal.timeout(50) });
    expect(await longSearch.catch((error) => error.name), "TimeoutError");
  },
};
