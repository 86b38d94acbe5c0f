/** Stands in for the package's own copy of the WebAssembly, which is text and so packs badly. */

let binary: ArrayBuffer;

export function provide(bytes: ArrayBuffer): void {
  binary = bytes;
}

export function load(): ArrayBuffer {
  return binary;
}
