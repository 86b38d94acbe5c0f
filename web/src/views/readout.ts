/** Lets a pointer or the arrow keys pick a cell of a picture, and says what is there. */

import { make } from "../dom";
import { MOVES } from "./grid";

export interface Cells {
  rows: number;
  cols: number;
  /** The blank border round them, as shares of the picture's height and width. */
  margin?: [number, number];
  /** The cell that is picked at first, and by Home. */
  start: number;
  /** Whether the picture shows its start by itself. */
  marksStart: boolean;
  /** The end of a sentence about a cell. */
  describe(cell: number): string;
}

const STRIDE = 10;

/** The readout, the picture in a frame that scrolls, and a note that it does. */
export function withReadout(picture: HTMLElement, cells: Cells): HTMLElement[] {
  const { rows, cols, margin = [0, 0], start } = cells;
  const counts = [rows, cols];
  const readout = make("p", { class: "readout", role: "status" });
  const cursor = make("span", { class: "cursor" });
  const sheet = make("div", { class: "sheet" }, picture, cursor);
  const label = "The picture. The arrow keys pick a cell, with Shift by tens.";
  const attributes = { class: "frame", tabindex: "0", role: "application", "aria-label": label };
  const frame = make("div", attributes, sheet);
  const pitch = counts.map((count, axis) => (1 - 2 * margin[axis]) / count);
  const home = [Math.floor(start / cols), start % cols];

  let picked = home;
  const pick = (place: number[]): void => {
    picked = place.map((at, axis) => Math.min(Math.max(Math.floor(at), 0), counts[axis] - 1));
    const [row, col] = picked;
    const [top, left] = picked.map((at, axis) => margin[axis] + (at + 0.5) * pitch[axis]);
    for (const [name, share] of Object.entries({ top, left, height: pitch[0], width: pitch[1] }))
      cursor.style.setProperty(name, `${100 * share}%`);
    readout.textContent = `Row ${row + 1}, column ${col + 1} ${cells.describe(row * cols + col)}.`;
  };
  sheet.onpointermove = sheet.onpointerdown = ({ clientX, clientY }) => {
    const { top, left, height, width } = picture.getBoundingClientRect();
    const shares = [(clientY - top) / height, (clientX - left) / width];
    pick(shares.map((share, axis) => (share - margin[axis]) / pitch[axis]));
  };
  frame.onkeydown = (event) => {
    const [move, stride] = [MOVES[event.key], event.shiftKey ? STRIDE : 1];
    if (event.altKey || event.metaKey || (!move && event.key !== "Home")) return;
    event.preventDefault();
    pick(move ? picked.map((at, axis) => at + stride * move[axis]) : home);
    cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  pick(home);
  if (!cells.marksStart)
    cursor.before(Object.assign(cursor.cloneNode(), { className: "cursor start" }));

  // Many screens hide scroll bars, and a picture that is cut off can look whole.
  const more = make("p", { class: "note caption" }, "Scroll the picture to see the rest of it.");
  const resized = new ResizeObserver(() => {
    more.hidden =
      frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight;
    const { offsetLeft, offsetTop } = cursor;
    frame.scrollTo(offsetLeft - frame.clientWidth / 2, offsetTop - frame.clientHeight / 2);
    if (!frame.isConnected) resized.disconnect();
  });
  resized.observe(sheet);
  return [readout, frame, more];
}
