/** The messages between the page and its worker, after a first that holds the WebAssembly. */

import type { jobs } from "./jobs";

export type Jobs = typeof jobs;

/** One without a job stops the call of that id. */
export interface Call {
  id: number;
  job?: keyof Jobs;
  request?: unknown;
}

export type Reply = { id: number } & (
  | { share: number | null }
  | { result: unknown }
  | { problem: string; status?: string }
);
