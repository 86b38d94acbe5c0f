/**
 * Writes the address, no faster than browsers allow. WebKit throws after 100 writes in 10 or 30
 * seconds, which a held key reaches. So after a burst the writes are spaced out, and the last wins.
 */

const BURST = 20;
const GAP_MS = 400;

/** When the last write would have been made, had every write waited for its turn. */
let lastTurn = Number.NEGATIVE_INFINITY;
let waiting: { timer: number; isStep: boolean } | undefined;

/** A step is an entry of its own for Back. */
export function setAddress(hash: string, isStep: boolean): void {
  isStep ||= !!waiting?.isStep;
  forgetAddress();
  if (hash === location.hash) return;
  const now = performance.now();
  const turn = Math.max(lastTurn + GAP_MS, now - BURST * GAP_MS);
  const write = (): void => {
    lastTurn = turn;
    history[isStep ? "pushState" : "replaceState"](null, "", hash);
  };
  const before = location.hash;
  const writeLate = (): void => {
    waiting = undefined;
    // The user may have followed a link just now.
    if (location.hash === before) write();
  };
  if (turn <= now) write();
  else waiting = { timer: setTimeout(writeLate, turn - now), isStep };
}

/** Drops a write that is still waiting. */
export function forgetAddress(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}
