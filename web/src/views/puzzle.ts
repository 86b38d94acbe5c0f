/** The puzzle in the Solve view, the pupil's attempts at it, and how a link holds the two. */

import type { Marking } from "magicsq";
import type { Settings } from "../settings";

export const LONGEST_CELL = 60;

/** What a cell holds. */
export type Role = "given" | "blank" | "attempt" | "hinted";

interface Attempt {
  text: string;
  isHint: boolean;
}

export class Puzzle {
  /** Whether each cell is one to fill in. A letter or a 0 may be, which only the library can tell. */
  blanks: boolean[];
  /** By their cells, oldest first. */
  private readonly attempts = new Map<number, Attempt>();

  /** Until the puzzle is set, what is typed changes its `cells`. From then on it is an attempt. */
  constructor(
    readonly cells: string[],
    public isSet: boolean,
  ) {
    this.blanks = cells.map((cell) => cell === "");
  }

  /** Throws if the settings are damaged. Without a stage, a puzzle that has any number is set. */
  static from(settings: Settings): Puzzle {
    const [cells, stage] = [unpacked(settings.get("grid")), settings.get("stage")];
    const puzzle = new Puzzle(cells, stage ? stage === "solving" : cells.some(Boolean));
    for (const item of unpacked(settings.get("work")).filter(Boolean)) {
      const [, cell, kind, text] = /^(\d+)([.h])(.+)$/.exec(item) ?? [];
      if (!(Number(cell) < cells.length) || text.length > LONGEST_CELL) throw new Error("bad work");
      puzzle.attempt(Number(cell), text, kind === "h");
      puzzle.blanks[Number(cell)] = true;
    }
    const fits =
      cells.length === Number(settings.get("size")) ** 2 &&
      cells.every((cell) => cell.length <= LONGEST_CELL);
    if (!fits || !["", "setting", "solving"].includes(stage)) throw new Error("bad grid");
    return puzzle;
  }

  /** An attempt is its cell, then "." or "h" for a hint, then its text. */
  store(settings: Settings): void {
    const work = [...this.attempts].map(([cell, it]) => cell + (it.isHint ? "h" : ".") + it.text);
    settings.set("grid", packed(this.cells));
    settings.set("size", String(this.size));
    settings.set("stage", this.isSet ? "solving" : "setting");
    settings.set("work", packed(work));
  }

  get size(): number {
    return Math.sqrt(this.cells.length);
  }

  /** The attempts that count. They are put aside while the puzzle is open to change. */
  get work(): [cell: number, text: string][] {
    return this.isSet ? [...this.attempts].map(([cell, { text }]) => [cell, text]) : [];
  }

  /** Learns where the blanks are. With a typo, or nothing to fill in, it stays open to change. */
  settle({ givens, typos }: Marking): void {
    this.blanks = givens.map((given) => given === null);
    const hasTypo = typos.some(
      ({ place }) => typeof place === "number" && !this.attempts.has(place),
    );
    if (hasTypo || !this.blanks.includes(true)) this.isSet = false;
  }

  role(cell: number): Role {
    if (!this.blanks[cell]) return "given";
    const attempt = this.isSet && this.attempts.get(cell);
    return !attempt ? "blank" : attempt.isHint ? "hinted" : "attempt";
  }

  isLocked(cell: number): boolean {
    return this.isSet && !this.blanks[cell];
  }

  text(cell: number): string {
    return this.isSet && this.blanks[cell]
      ? (this.attempts.get(cell)?.text ?? "")
      : this.cells[cell];
  }

  type(cell: number, text: string): void {
    if (!this.isSet) {
      [this.cells[cell], this.blanks[cell]] = [text, text === ""];
      this.startAgain();
    } else if (this.blanks[cell]) this.attempt(cell, text, false);
  }

  attempt(cell: number, text: string, isHint: boolean): void {
    this.attempts.delete(cell);
    if (text) this.attempts.set(cell, { text, isHint });
  }

  startAgain(): void {
    this.attempts.clear();
  }
}

/** In a link, `_` separates the items. */
function packed(items: string[]): string {
  return items.map((item) => item.replaceAll("%", "%25").replaceAll("_", "%5F")).join("_");
}

function unpacked(text: string): string[] {
  return text.split("_").map(decodeURIComponent);
}
