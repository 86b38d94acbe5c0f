/** Pastes into the Solve view. */

import type { Paste } from "magicsq";
import { ask } from "../engine";
import { LONGEST_CELL } from "./puzzle";

export const [SMALLEST, LARGEST] = [2, 30];
const LONGEST_PASTE = 100_000;

/** Whether the browser can be left to paste it into one cell. */
export function isOneWord(text: string): boolean {
  return text.length <= LONGEST_CELL && !/[\s,;|]/.test(text);
}

export function isGrid({ rows, cells }: Paste): boolean {
  return rows > 1 && cells.length === rows * rows;
}

/** A grid that this page takes, or a row or column of up to `room` cells. Throws for anything else. */
export async function pasted(text: string, room: number): Promise<Paste> {
  if (text.length > LONGEST_PASTE)
    throw new Error(`that is too long for a grid of up to ${LARGEST} × ${LARGEST}`);
  const paste = await ask("paste", { text, room });
  const { rows, cells } = paste;
  if (isGrid(paste) ? rows > LARGEST : cells.length > room) {
    throw new Error(
      `that grid is ${rows} × ${rows}, and this page takes ${SMALLEST} × ${SMALLEST} to ${LARGEST} × ${LARGEST}`,
    );
  }
  if (cells.some((cell) => cell.length > LONGEST_CELL))
    throw new Error(`a cell can have at most ${LONGEST_CELL} characters`);
  return paste;
}

/** The cells that a row or column covers: from `cell` on, or as much earlier as it needs to fit. */
export function covered({ rows, cells }: Paste, cell: number, size: number): number[] {
  const row = Math.min(Math.floor(cell / size), size - rows);
  const col = Math.min(cell % size, size - cells.length / rows);
  return cells.map((_, index) => row * size + col + index * (rows > 1 ? size : 1));
}
