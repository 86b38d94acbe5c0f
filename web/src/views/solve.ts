import { type Property, properties, unlisted } from "magicsq";
import { fill, find, make } from "../dom";
import { ask, type Watch } from "../engine";
import { sizes } from "../settings";
import { View } from "../view";
import { messageOf, sentence, spelled } from "../words";
import type { Answer, Numbers, Review, Typed } from "../worker/puzzles";
import { Grid, LONGEST_CELL } from "./grid";
import * as outcome from "./outcome";

const [SMALLEST, LARGEST] = [2, 30];
const LONGEST_PASTE = 100_000;
/** Dürer's square of 1514, with its date in the last row. */
const EXAMPLE = "16__2_13__10__8_9___12__15_14_";
const SHOWN = ["", "answer", "working"];

/** In a link, `_` separates the cells. */
function packed(cells: string[]): string {
  return cells.map((cell) => cell.replaceAll("%", "%25").replaceAll("_", "%5F")).join("_");
}

function isOneCell(text: string): boolean {
  const hasManyWords = text.trim().split(/[\s,]+/).length >= 9;
  return text.length <= LONGEST_CELL && !hasManyWords && !/[\n\r\t;[|]/.test(text.trim());
}

export class SolveView extends View {
  private readonly grid = new Grid(find("#grid"));
  private readonly outcome = find("#outcome");
  /** Cells that a smaller size has cut off, by their row and column. They return with a larger one. */
  private readonly cutOff = new Map<string, string>();
  private hints: string[] = [];
  private hinted?: number;

  constructor() {
    super("solve");
    const { settings, grid } = this;
    settings.offer("size", sizes(SMALLEST, LARGEST), "4");
    settings.offer("numbers", [
      ["auto", "Work it out from the puzzle"],
      ["normal", ""],
      ...unlisted.map(({ name, summary }) => [name, summary] as const),
      ["list", "Numbers from my list"],
    ]);
    const kinds = properties.filter((property) => property.isSearchable);
    settings.offer(
      "kind",
      kinds.map(({ name }) => [name, spelled(name)]),
      "magic" satisfies Property,
    );
    settings.set("grid", EXAMPLE);

    grid.table.oninput = () => this.enter(grid.cells, grid);
    grid.table.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (isOneCell(text)) return;
      event.preventDefault();
      this.status.run((watch) => this.paste(text, watch));
    };
    find("#use-pasted").onclick = () =>
      this.status.run((watch) => this.paste(find<HTMLTextAreaElement>("#pasted").value, watch));
    find("#hint").onclick = () => this.status.run((watch) => this.hint(watch));
    find("#explain").onclick = () => this.show("working");
    find("#clear").onclick = () => {
      this.cutOff.clear();
      this.enter(grid.cells.fill(""));
      grid.focus(0);
    };
  }

  override open(query: string): void {
    super.open(query);
    const cells = this.settings.get("grid").split("_").map(decodeURIComponent);
    const fits =
      cells.length === Number(this.settings.get("size")) ** 2 &&
      cells.every((cell) => cell.length <= LONGEST_CELL);
    if (!fits || !SHOWN.includes(this.settings.get("show"))) throw new Error("bad grid");
    if (packed(cells) !== packed(this.grid.cells)) this.cutOff.clear();
    this.grid.cells = cells;
    this.forgetHints();
  }

  protected override submitted(): void {
    this.show("answer");
  }

  protected override edited(name: string): void {
    if (name === "size") this.resize(Number(this.settings.get("size")));
    this.settings.set("size", String(this.grid.size));
    this.settings.set("grid", packed(this.grid.cells));
    this.settings.set("show", "");
    this.forgetHints();
  }

  update(): void {
    this.settings.control<HTMLSelectElement>("numbers").options[1].text = this.nameOf("normal");
    find("#list-field").hidden = this.settings.get("numbers") !== "list";
    this.status.run(async (watch) => {
      const review = await ask("review", this.typed(), watch).catch((error: Error) => {
        if (!watch.signal?.aborted) this.clearReview();
        throw error;
      });
      this.showReview(review);
      const shown = this.settings.get("show");
      if (!shown || review.report) return;
      this.showAnswer(
        review,
        await ask("answer", { ...this.typed(), isWorked: shown === "working" }, watch),
      );
    });
  }

  private typed(): Typed {
    const [numbers, list, sum, kind] = ["numbers", "list", "sum", "kind"].map((name) =>
      this.settings.get(name),
    );
    return {
      cells: this.grid.cells,
      numbers: numbers as Typed["numbers"],
      list,
      sum,
      kind: kind as Property,
    };
  }

  private enter(cells: string[], source?: object): void {
    if (!source) this.grid.cells = cells;
    this.edited("grid");
    this.changed(source);
  }

  private show(shown: string): void {
    this.settings.set("show", shown);
    this.forgetHints();
    this.changed();
  }

  private forgetHints(): void {
    [this.hints, this.hinted] = [[], undefined];
  }

  private resize(size: number): void {
    const key = (index: number, side: number): string =>
      `${Math.floor(index / side)},${index % side}`;
    for (const [index, cell] of this.grid.cells.entries())
      this.cutOff.set(key(index, this.grid.size), cell);
    this.grid.cells = Array.from(
      { length: size * size },
      (_, index) => this.cutOff.get(key(index, size)) ?? "",
    );
  }

  private async paste(text: string, watch: Watch): Promise<void> {
    const problem = find("#paste-problem");
    try {
      if (text.length > LONGEST_PASTE)
        throw new Error(`that is too long for a grid of up to ${LARGEST} × ${LARGEST}`);
      find<HTMLTextAreaElement>("#pasted").value = text;
      const { order, cells, remarks } = await ask("paste", text, watch);
      if (order < SMALLEST || order > LARGEST) {
        throw new Error(
          `that grid is ${order} × ${order}, and this page takes ${SMALLEST} × ${SMALLEST} to ${LARGEST} × ${LARGEST}`,
        );
      }
      if (cells.some((cell) => cell && cell.length > LONGEST_CELL))
        throw new Error(`a cell can have at most ${LONGEST_CELL} characters`);
      this.cutOff.clear();
      this.enter(cells.map((cell) => cell ?? ""));
      problem.className = "notice";
      problem.textContent = remarks.map(sentence).join(" ");
    } catch (error) {
      watch.signal?.throwIfAborted();
      problem.className = "problem";
      problem.textContent = `${messageOf(error)} The grid is as it was.`;
    }
    if (!problem.textContent) return;
    (problem.closest("details") as HTMLDetailsElement).open = true;
    problem.scrollIntoView({ block: "nearest" });
  }

  /** Writes the next number into the grid, so that the pupil can go on from there. */
  private async hint(watch: Watch): Promise<void> {
    const review = await ask("review", this.typed(), watch);
    if (review.report) return;
    const answer = await ask("answer", { ...this.typed(), isWorked: true }, watch);
    const next = answer.steps.findIndex((step) => step.row !== null);
    if (!answer.cells || next < 0) return this.showAnswer(review, answer);

    const { row, col } = answer.steps[next];
    const index = Number(row) * this.grid.size + Number(col);
    const lines = answer.steps.slice(0, next + 1).map((step) => step.text);
    // The sum is found once, though each hint starts afresh.
    const hints = [...this.hints, ...(this.hints.length > 0 ? lines.slice(-1) : lines)];
    // A 0 that marks a blank goes, or the last one left would be read as a number.
    this.grid.cells = this.grid.cells
      .map((cell, at) => (review.grid[at] === null && cell.trim() === "0" ? "" : cell))
      .with(index, answer.cells[index]);
    this.edited("grid");
    [this.hints, this.hinted] = [hints, index];
    this.changed();
  }

  /** What was said of the last grid must not stand beside one that can't be added up. */
  private clearReview(): void {
    this.grid.unmark();
    find("#typo").textContent = "";
    find("#assumption").textContent = "";
    fill(this.outcome, ...outcome.invitation());
  }

  private showReview(review: Review): void {
    const { typos, report, sums, brokenRule } = review;
    this.grid.mark(review, null, this.hinted);
    this.grid.showSums(sums);
    this.settings.control("sum").setAttribute("aria-invalid", String(typos.has("sum")));
    const [place, typo] = [...typos][0] ?? [];
    find("#typo").textContent =
      place === undefined
        ? ""
        : `${place === "sum" ? "The sum" : this.grid.place(place)}: ${typo}.`;
    find("#assumption").textContent =
      this.settings.get("numbers") === "auto" ? this.assumption(review) : "";

    const hints = this.hints.length > 0 ? [...outcome.hints(this.hints), this.allowed(review)] : [];
    const verdict = report ? outcome.verdict(report, brokenRule) : [];
    fill(
      this.outcome,
      ...(report || hints.length > 0 ? [...hints, ...verdict] : outcome.invitation()),
    );
  }

  private showAnswer(review: Review, answer: Answer): void {
    this.grid.mark(review, answer.cells);
    this.grid.showSums(answer.sums ?? review.sums);
    const [heading, text, ...working] = outcome.result(answer);
    const widen = make("button", { type: "button" }, "Try with any numbers");
    widen.onclick = () => {
      this.settings.set("numbers", "any" satisfies Numbers);
      this.show(this.settings.get("show") || "answer");
    };
    fill(
      this.outcome,
      heading,
      text,
      this.allowed(review),
      !answer.cells && review.numbers !== "any" && widen,
      ...working,
    );
  }

  private allowed({ numbers }: Review): HTMLElement {
    return make("p", { class: "note" }, `Numbers allowed: ${this.nameOf(numbers).toLowerCase()}.`);
  }

  private nameOf(numbers: Numbers): string {
    if (numbers === "normal") return `1 to ${this.grid.size ** 2}, each once`;
    return unlisted.find(({ name }) => name === numbers)?.summary ?? "The numbers on your list";
  }

  private assumption({ numbers, hasBlankZero }: Review): string {
    const normal = `1 to ${this.grid.size ** 2}`;
    const zeros = hasBlankZero ? " A 0 marks a blank." : "";
    if (numbers === "normal")
      return `Assuming ${normal}, each once, because your numbers fit that.${zeros}`;
    return `Assuming ${numbers} numbers, because this puzzle doesn’t fit ${normal}.`;
  }
}
