/** The WebAssembly module, which is compiled when it is first needed. */

import { binary } from "./generated/binary.js";
import * as bindings from "./generated/bindings.js";

let isReady = false;

/** @internal */
export function core(): typeof bindings {
  if (!isReady) {
    const text = atob(binary);
    const module = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) module[index] = text.charCodeAt(index);
    bindings.initSync({ module });
    isReady = true;
  }
  return bindings;
}

/** The vector instructions in use, which are "simd128". */
export function kernel(): string {
  return core().kernel();
}
