/** The worker's script, in gzip and then base64. `vite.config.js` makes it. */
declare module "virtual:packed-worker" {
  const script: string;
  export default script;
}
