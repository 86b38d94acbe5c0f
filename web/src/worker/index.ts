import type { MagicsqError } from "magicsq";
import { jobs } from "./jobs";
import { provide } from "./module";
import type { Call, Reply } from "./protocol";

const running = new Map<number, AbortController>();
const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<ArrayBuffer | Call>) => {
  if (data instanceof ArrayBuffer) return provide(data);
  const { id, job, request } = data;
  if (!job) return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  const onProgress = (share: number | null): void => reply({ id, share });
  try {
    // While a key is held, most calls are stopped before their turn comes.
    await new Promise((resolve) => setTimeout(resolve));
    controller.signal.throwIfAborted();
    reply({
      id,
      result: await jobs[job](request as never, { signal: controller.signal, onProgress }),
    });
  } catch (error) {
    const { message, status } = error as MagicsqError;
    reply({ id, problem: message, status });
  }
  running.delete(id);
});
