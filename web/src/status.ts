/** Runs a view's work, one piece at a time, and shows its progress or what went wrong. */

import { make } from "./dom";
import type { Watch } from "./engine";
import { messageOf } from "./words";

/** Quicker work shows no bar, so that nothing flickers. */
const PATIENCE_MS = 250;

export type Ending = "done" | "failed" | "stopped" | "replaced";

export class Status {
  private current?: AbortController;
  private readonly bar = make("progress", { "aria-label": "Progress" });
  private readonly stop = make("button", { type: "button" }, "Stop");
  private readonly busy = make(
    "div",
    { class: "busy", hidden: "" },
    "Working…",
    this.bar,
    this.stop,
  );
  private readonly message = make("p", { class: "problem", role: "alert" });

  constructor(private readonly root: HTMLElement) {
    root.append(this.busy, this.message);
    this.stop.onclick = () => this.current?.abort();
  }

  async run(work: (watch: Watch) => Promise<void>): Promise<Ending> {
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
    let [ending, message]: [Ending, string] = ["done", ""];
    try {
      await work({ signal: controller.signal, onProgress });
    } catch (error) {
      [ending, message] = controller.signal.aborted
        ? ["stopped", "Stopped before the end."]
        : ["failed", messageOf(error)];
    }
    clearTimeout(timer);
    if (this.current !== controller) return "replaced";
    this.cancel();
    this.say(message, ending === "stopped" ? "notice" : "problem");
    return ending;
  }

  /** Ends any work, without a word. */
  cancel(): void {
    this.current?.abort();
    this.current = undefined;
    this.root.ariaBusy = "false";
    this.busy.hidden = true;
    this.bar.removeAttribute("value");
    this.say("");
  }

  say(message: string, kind: "problem" | "notice" = "problem"): void {
    this.message.textContent = message;
    this.message.className = kind;
  }
}
