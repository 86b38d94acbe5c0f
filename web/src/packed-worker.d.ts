/** The worker's script and its WebAssembly, in gzip and then base64. `vite.config.js` makes them. */
declare module "virtual:packed-worker" {
  export const script: string;
  export const binary: string;
}
