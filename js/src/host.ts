/** Where hosts differ from a browser. */

/** @internal Unlike an import, this is nothing that a bundler would try to follow. */
export function nodeModule<T>(name: string): T {
  return Reflect.get(globalThis, "process").getBuiltinModule(name);
}

/** @internal jsdom hides Node's. The build makes wasm-bindgen's code use these. */
export const { TextDecoder, TextEncoder } =
  typeof globalThis.TextDecoder === "function"
    ? globalThis
    : nodeModule<typeof globalThis>("node:util");

/** @internal jsdom has no messages, and workerd delivers them with no turn for timers or requests. */
export function canYieldByMessage(): boolean {
  const isWorkerd = globalThis.navigator?.userAgent === "Cloudflare-Workers";
  return typeof MessageChannel === "function" && !isWorkerd;
}
