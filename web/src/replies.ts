/** What an action says. It goes in a `.reply` beside the action's control, and is brought into sight. */

import { type Child, fill, make } from "./dom";
import { messageOf } from "./words";

/** Quicker work shows no sign of being busy, so that nothing flickers. */
export const PATIENCE_MS = 250;

export type Tone = "note" | "notice" | "problem";

export function say(reply: HTMLElement, tone: Tone, ...message: Child[]): void {
  reply.className = `reply ${tone}`;
  fill(reply, ...message);
  reveal(reply);
}

/** Scrolls as little as will show a message, but never away from a field that is being typed in. */
export function reveal(message: Element): void {
  if (message.matches("p:empty")) return;
  const boxes = [message, document.querySelector("input:focus") ?? message].map((element) =>
    element.getBoundingClientRect(),
  );
  const span =
    Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
  if (span <= (visualViewport?.height ?? innerHeight)) message.scrollIntoView({ block: "nearest" });
}

/** Runs an action to its end, whatever the user does meanwhile, and says why if it fails. */
export async function attend(reply: HTMLElement, action: () => Promise<void>): Promise<void> {
  reply.ariaBusy = "true";
  const timer = setTimeout(() => say(reply, "note", "Working…"), PATIENCE_MS);
  await action().catch((error) => say(reply, "problem", messageOf(error)));
  clearTimeout(timer);
  reply.ariaBusy = "false";
}

export function save(reply: HTMLElement, name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(reply, "note", `Saved as ${name}.`);
}

/** `name` starts a sentence. */
export async function copy(reply: HTMLElement, name: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(reply, "note", `${name} is copied.`);
  } catch {
    // Pages served over plain HTTP have no clipboard.
    const source = make("textarea", { readonly: "", rows: "2", "aria-label": name }, text);
    say(reply, "note", `${name} is selected: copy it with Ctrl+C or ⌘C.`, source);
    source.focus();
    source.select();
  }
}
