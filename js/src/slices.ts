/** Runs a search in slices, between which the event loop has its turn. */

import { wrongType } from "./arguments.js";
import { canYieldByMessage } from "./host.js";

export interface Watch {
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /**
   * Is called about ten times a second with the share that is done, or with null where nobody can
   * tell, and at the end with 1. An exception from it stops the search.
   */
  onProgress?: (share: number | null) => void;
}

interface Job {
  step(): boolean;
  progress?(): number | undefined;
  free(): void;
}

const TURN_MS = 10;
const PROGRESS_MS = 100;

/** Unlike a timer, a message has no least delay, and isn't slowed in a hidden tab. */
function nextTurn(): Promise<void> {
  if (!canYieldByMessage()) return new Promise((resolve) => setTimeout(resolve));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** @internal Yields the job after each step, with whether that was its last. Frees it at the end. */
export async function* steps<J extends Job>(
  start: () => J,
  { signal, onProgress }: Watch,
): AsyncGenerator<[job: J, isDone: boolean]> {
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw wrongType("onProgress", "a function", onProgress);
  signal?.throwIfAborted();
  const job = start();
  try {
    let turnStart = performance.now();
    let lastReport = turnStart;
    while (!job.step()) {
      yield [job, false];
      if (performance.now() - turnStart >= TURN_MS) {
        await nextTurn();
        turnStart = performance.now();
      }
      if (turnStart - lastReport >= PROGRESS_MS) {
        onProgress?.(job.progress?.() ?? null);
        lastReport = turnStart;
      }
      signal?.throwIfAborted();
    }
    onProgress?.(1);
    yield [job, true];
  } finally {
    job.free();
  }
}

/** @internal What `result` takes from the job once it is done. */
export async function finish<J extends Job, T>(
  start: () => J,
  watch: Watch,
  result: (job: J) => T,
): Promise<T> {
  for await (const [job, isDone] of steps(start, watch)) if (isDone) return result(job);
  throw new Error("a search ended without its last step");
}
