/** The module as a file, for CommonJS, which can't import the text and shouldn't repeat it. */

import { nodeModule } from "../host.js";

declare const __dirname: string;

/** @internal */
export function load(): BufferSource {
  const files = nodeModule<{ readFileSync(path: string): BufferSource }>("node:fs");
  return files.readFileSync(`${__dirname}/../magicsq.wasm`);
}
