/** The cells of the Solve view, with each line's sum at its end. */

import type { LineSum, LineSums } from "magicsq";
import { fill, make } from "../dom";
import { withMinus } from "../words";
import type { Review } from "../worker/puzzles";

export const LONGEST_CELL = 60;

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Grid {
  size = 0;
  private inputs: HTMLInputElement[] = [];
  /** What the solver found lies over a cell, so whatever was typed there stays. */
  private found: HTMLElement[] = [];
  /** Rows, columns, and the diagonals from the top left and the top right. */
  private sums: HTMLElement[] = [];

  constructor(readonly table: HTMLTableElement) {
    table.addEventListener("keydown", (event) => this.move(event));
    table.addEventListener("focusin", ({ target }) => (target as HTMLInputElement).select());
  }

  get cells(): string[] {
    return this.inputs.map((input) => input.value);
  }

  set cells(cells: string[]) {
    if (cells.length !== this.inputs.length) this.build(Math.sqrt(cells.length));
    for (const [index, input] of this.inputs.entries()) input.value = cells[index];
  }

  place(index: number): string {
    return `Row ${Math.floor(index / this.size) + 1}, column ${(index % this.size) + 1}`;
  }

  focus(index: number): void {
    this.inputs[index].focus();
  }

  /** Shows how the cells were read, and the answer if there is one. */
  mark({ grid, typos }: Review, answer?: string[] | null, hinted?: number): void {
    for (const [index, input] of this.inputs.entries()) {
      // The search fills a 0 that can't be one of the numbers.
      const isBlank =
        grid[index] === null || (grid[index] === "0" && Number(answer?.[index]) !== 0);
      const found = isBlank ? (answer?.[index] ?? "") : "";
      this.found[index].textContent = withMinus(found);
      input.setAttribute("aria-invalid", String(typos.has(index)));
      input.className =
        index === hinted ? "hinted" : found ? "covered" : grid[index] === null ? "" : "given";
    }
    const longest = Math.max(
      2,
      ...this.cells.map((cell, index) => Math.max(cell.length, answer?.[index].length ?? 0)),
    );
    this.table.style.setProperty("--characters", String(Math.min(longest, 20)));
  }

  /** Removes every mark, answer and sum. */
  unmark(): void {
    for (const input of this.inputs) {
      input.className = "";
      input.removeAttribute("aria-invalid");
    }
    for (const found of this.found) found.textContent = "";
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

  /** Left and right only leave a cell from its ends, or when all of it is selected. */
  private move(event: KeyboardEvent): void {
    const input = event.target as HTMLInputElement;
    if (!MOVES[event.key] || event.shiftKey || event.altKey || event.metaKey) return;
    const [[down, across], index] = [MOVES[event.key], this.inputs.indexOf(input)];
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
