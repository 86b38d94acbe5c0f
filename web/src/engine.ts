/** Calls the library, which runs in a worker so that the page never freezes. */

import Engine from "./worker/index?worker&inline";
import type { Call, Jobs, Reply } from "./worker/protocol";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number | null) => void;
}

const worker = new Engine();
const listeners = new Map<number, (reply: Reply) => void>();
let calls = 0;

const send = (call: Call): void => worker.postMessage(call);
worker.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);

const crash = new Promise<never>((_, reject) => {
  worker.onerror = () => reject(new Error("this browser could not start the solver: try a newer one"));
});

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
