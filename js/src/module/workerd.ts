/** The module as an import, for Cloudflare's workerd, which forbids compiling it from bytes. */

// @ts-expect-error It lies beside the bundle that this becomes part of.
import compiled from "./magicsq.wasm";

/** @internal */
export function load(): WebAssembly.Module {
  return compiled;
}
