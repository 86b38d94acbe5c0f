/** Calls the library, which runs in a worker so that the page never freezes. */

import { binary, script } from "virtual:packed-worker";
import type { Call, Jobs, Reply } from "./worker/protocol";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number | null) => void;
}

const listeners = new Map<number, (reply: Reply) => void>();
const worker = start();
let calls = 0;

const crash = new Promise<never>((_, reject) => {
  const fail = (): void =>
    reject(new Error("this browser could not start the solver: try a newer one"));
  worker.then((started) => started.addEventListener("error", fail), fail);
});

function unpacked(packed: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

async function start(): Promise<Worker> {
  const code = new Blob([await unpacked(script).text()], { type: "text/javascript" });
  const module = await unpacked(binary).arrayBuffer();
  const started = new Worker(URL.createObjectURL(code));
  started.postMessage(module, [module]);
  started.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
  return started;
}

function send(call: Call): void {
  worker.then((started) => started.postMessage(call));
}

/** Once the signal is aborted, the answer never arrives. */
export function ask<Name extends keyof Jobs>(
  job: Name,
  request: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: Watch = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const id = ++calls;
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    signal?.throwIfAborted();
    crash.catch(reject);
    signal?.addEventListener("abort", () => {
      send({ id });
      reject(signal.reason);
    });
    listeners.set(id, (reply) => {
      if ("share" in reply) onProgress?.(reply.share);
      else if ("problem" in reply) reject(new Error(reply.problem, { cause: reply.status }));
      else resolve(reply.result as Awaited<ReturnType<Jobs[Name]>>);
    });
    send({ id, job, request });
  }).finally(() => listeners.delete(id));
}
