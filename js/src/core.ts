/** The WebAssembly module, which is compiled when it is first needed. */

import * as bindings from "./generated/bindings.js";
import { load } from "./module/embedded.js";

let isReady = false;

/** @internal */
export function core(): typeof bindings {
  if (!isReady) {
    bindings.initSync({ module: load() });
    isReady = true;
  }
  return bindings;
}

/** The vector instructions in use, which are "simd128". */
export function kernel(): string {
  return core().kernel();
}
