/** The cells of the Solve view, with each line's sum at its end. */

import type { LineSum, LineSums } from "magicsq";
import { fill, make } from "../dom";
import { withMinus } from "../words";
import { LONGEST_CELL, type Puzzle } from "./puzzle";

export const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** What lies over the puzzle. */
export interface Marks {
  /** The cells with a typo or a slip. */
  faults?: number[];
  /** The cell that the newest hint is about. */
  pointed?: number;
  /** Where it isn't null, it covers the cell. Whatever was typed there stays. */
  answer?: (string | null)[];
}

export class Grid {
  private size = 0;
  private inputs: HTMLInputElement[] = [];
  private found: HTMLElement[] = [];
  /** Rows, columns, and the diagonals from the top left and the top right. */
  private sums: HTMLElement[] = [];

  constructor(readonly table: HTMLTableElement) {
    table.addEventListener("keydown", (event) =>
      event.key === "Enter" ? this.advance(event) : this.move(event),
    );
    table.addEventListener("focusin", ({ target }) => (target as HTMLInputElement).select());
  }

  indexOf(input: EventTarget | null): number {
    return this.inputs.indexOf(input as HTMLInputElement);
  }

  place(index: number): string {
    return `Row ${Math.floor(index / this.size) + 1}, column ${(index % this.size) + 1}`;
  }

  focus(index: number): void {
    this.inputs[index].focus();
  }

  /** Types into the cell that has the focus, for keys that a phone's digit pad lacks. */
  press(key: string): void {
    const input = this.inputs[this.indexOf(document.activeElement)];
    if (!input || input.readOnly || input.value.length >= LONGEST_CELL) return;
    input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  show(puzzle: Puzzle): void {
    if (puzzle.size !== this.size) this.build(puzzle.size);
    for (const [index, input] of this.inputs.entries()) {
      // Setting a value, even the same one, could move the caret.
      if (input.value !== puzzle.text(index)) input.value = puzzle.text(index);
      input.placeholder = puzzle.cells[index];
      input.readOnly = puzzle.isLocked(index);
      input.dataset.role = puzzle.role(index);
    }
  }

  mark({ faults = [], pointed, answer }: Marks): void {
    for (const [index, input] of this.inputs.entries()) {
      this.found[index].textContent = withMinus(answer?.[index] ?? "");
      input.setAttribute("aria-invalid", String(faults.includes(index)));
      input.classList.toggle("covered", !!answer?.[index]);
      input.classList.toggle("pointed", index === pointed);
    }
    const lengths = this.inputs.map(({ value }, index) => (answer?.[index] ?? value).length);
    this.table.style.setProperty("--characters", String(Math.min(Math.max(2, ...lengths), 20)));
  }

  /** Removes every mark, answer and sum. */
  unmark(): void {
    this.mark({});
    for (const sum of this.sums) [sum.className, sum.textContent] = ["sum", ""];
  }

  showSums({ rows, cols, diagonals }: LineSums): void {
    [...rows, ...cols, ...diagonals].forEach((line, index) => {
      const [state, meaning] = stateOf(line);
      this.sums[index].className = `sum ${state}`;
      const hidden = (text: string): HTMLElement => make("span", { class: "unseen" }, text);
      fill(
        this.sums[index],
        hidden(`${this.lineName(index)}: `),
        withMinus(line.sum ?? ""),
        hidden(meaning),
      );
    });
    const lengths = [...rows, ...diagonals].map(({ sum }) => sum?.length ?? 0);
    this.table.style.setProperty("--sum-characters", String(Math.max(3, ...lengths)));
  }

  private lineName(index: number): string {
    const [kind, number] = [Math.floor(index / this.size), (index % this.size) + 1];
    return kind < 2
      ? `${["Row", "Column"][kind]} ${number}`
      : `Diagonal from the top ${number === 1 ? "left" : "right"}`;
  }

  private build(size: number): void {
    this.size = size;
    const each = <T>(length: number, item: (index: number) => T): T[] =>
      Array.from({ length }, (_, index) => item(index));
    this.found = each(size * size, (index) =>
      make("span", { class: "found", id: `found-${index}` }),
    );
    this.inputs = each(size * size, (index) =>
      make("input", {
        "aria-label": this.place(index),
        "aria-describedby": `found-${index}`,
        maxlength: String(LONGEST_CELL),
        inputmode: "decimal",
        enterkeyhint: "next",
        autocapitalize: "off",
        spellcheck: "false",
      }),
    );
    this.sums = each(2 * size + 2, () => make("span", { class: "sum" }));
    const cell = (index: number): HTMLElement =>
      make("td", { class: "cell" }, this.inputs[index], this.found[index]);
    const end = (line: number, kind: string): HTMLElement =>
      make("td", { class: kind }, this.sums[line]);
    fill(
      this.table,
      make("tr", {}, make("td", { colspan: String(size) }), end(2 * size + 1, "rising")),
      ...each(size, (row) =>
        make("tr", {}, ...each(size, (col) => cell(row * size + col)), end(row, "right")),
      ),
      make("tr", {}, ...each(size, (col) => end(size + col, "foot")), end(2 * size, "falling")),
    );
    this.table.style.setProperty("--order", String(size));
  }

  /** Goes on to the next cell that can be typed in, or with Shift back. The ends wrap round. */
  private advance(event: KeyboardEvent): void {
    event.preventDefault();
    const index = this.indexOf(event.target);
    const others = [...this.inputs.slice(index + 1), ...this.inputs.slice(0, index)];
    if (event.shiftKey) others.reverse();
    others.find((input) => !input.readOnly)?.focus();
  }

  /** Left and right only leave a cell from its ends, or when all of it is selected. */
  private move(event: KeyboardEvent): void {
    const input = event.target as HTMLInputElement;
    if (!MOVES[event.key] || event.shiftKey || event.altKey || event.metaKey) return;
    const [[down, across], index] = [MOVES[event.key], this.indexOf(input)];
    if (across < 0 && input.selectionStart !== 0) return;
    if (across > 0 && input.selectionEnd !== input.value.length) return;
    const [row, col] = [Math.floor(index / this.size) + down, (index % this.size) + across];
    if (Math.min(row, col) < 0 || Math.max(row, col) >= this.size) return;
    event.preventDefault();
    this.focus(row * this.size + col);
  }
}

function stateOf({ sum, isFull, isRight }: LineSum): [state: string, meaning: string] {
  if (!isFull) return ["partial", sum === null ? "empty" : " so far"];
  if (isRight === null) return ["full", ""];
  return isRight ? ["agrees", ", which is right"] : ["differs", ", which is wrong"];
}
