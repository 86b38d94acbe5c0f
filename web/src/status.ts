/** Runs a view's work, one piece at a time, and shows its progress or what went wrong. */

import { button, make } from "./dom";
import type { Watch } from "./engine";
import { PATIENCE_MS, say } from "./replies";
import { messageOf } from "./words";

export type Ending = "done" | "failed" | "stopped" | "replaced";

export class Status {
  private current?: AbortController;
  private readonly bar = make("progress", { "aria-label": "Progress" });
  private readonly stop = button("Stop", () => this.current?.abort());
  private readonly busy = make(
    "div",
    { class: "busy", hidden: "" },
    "Working…",
    this.bar,
    this.stop,
  );
  private readonly message = make("p", { role: "alert" });

  constructor(private readonly root: HTMLElement) {
    root.append(this.busy, this.message);
  }

  /** `again` is offered if the user stops the work. */
  async run(work: (watch: Watch) => Promise<void>, again: () => void): Promise<Ending> {
    this.cancel();
    const controller = new AbortController();
    this.current = controller;
    this.root.ariaBusy = "true";
    const timer = setTimeout(() => {
      if (this.current === controller) this.busy.hidden = false;
    }, PATIENCE_MS);
    const onProgress = (share: number | null): void => {
      if (share !== null) this.bar.value = share;
    };
    let [ending, problem]: [Ending, string] = ["done", ""];
    try {
      await work({ signal: controller.signal, onProgress });
    } catch (error) {
      [ending, problem] = [controller.signal.aborted ? "stopped" : "failed", messageOf(error)];
    }
    clearTimeout(timer);
    if (this.current !== controller) return "replaced";
    this.cancel();
    if (ending !== "stopped") say(this.message, "problem", problem);
    else say(this.message, "notice", "Stopped before the end. ", button("Try again", again));
    return ending;
  }

  /** Ends any work, without a word. */
  cancel(): void {
    this.current?.abort();
    this.current = undefined;
    this.root.ariaBusy = "false";
    this.busy.hidden = true;
    this.bar.removeAttribute("value");
    this.message.textContent = "";
  }
}
