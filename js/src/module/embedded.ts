/** The module as text, for which no bundler needs a setting. */

import { binary } from "../generated/binary.js";

/** @internal */
export function load(): BufferSource {
  const text = atob(binary);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
