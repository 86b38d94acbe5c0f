/** Shows a puzzle and its marking: in the grid, under it, and in the card beside it. */

import type { Typo } from "magicsq";
import { type Child, fill, find, make } from "../dom";
import { reveal } from "../replies";
import type { Answer, Hint, Review } from "../worker/puzzles";
import { Grid } from "./grid";
import * as outcome from "./outcome";
import type { Puzzle } from "./puzzle";

const LEADS = {
  example: "This is an example. Fill in its blanks, or clear the grid for a puzzle of your own.",
  setting: "Type or paste the numbers that are given, then choose “Start solving”.",
  solving: "Fill in the blanks. The given numbers stay as they are.",
};

export class Board {
  readonly grid = new Grid(find("#grid"));
  /** Where the last key went. Half a number is no fault, so that waits until the user moves on. */
  typing?: Typo["place"];
  /** The slip that a hint was asked about. */
  pointed?: number;
  private readonly cellFault = find("#cell-fault");
  private markAgain = (): void => {};

  constructor(private readonly section: HTMLElement) {
    section.addEventListener("focusout", () => {
      if (this.typing === undefined) return;
      this.typing = undefined;
      this.markAgain();
    });
    this.grid.table.addEventListener("focusin", () => reveal(this.cellFault));
  }

  showPuzzle(puzzle: Puzzle, isExample: boolean): void {
    const stage = puzzle.isSet ? "solving" : "setting";
    find("#stage-lead").textContent = LEADS[puzzle.isSet && isExample ? "example" : stage];
    for (const part of this.section.querySelectorAll<HTMLElement>("[data-stage]"))
      part.hidden = part.dataset.stage !== stage;
    find<HTMLButtonElement>("#start").disabled = !puzzle.blanks.includes(true);
    this.grid.show(puzzle);
    this.markAgain = () => {};
  }

  showWork(review: Review, hints: Hint[]): void {
    const slip = review.slips.find(({ cell }) => cell === this.pointed);
    this.pointed = slip?.cell;
    this.grid.showSums(review.sums);
    this.mark(review, slip?.cell ?? hints.at(-1)?.cell);
    const news = tell(outcome.progress(review, hints, slip?.text));
    if (review.report || (this.typing === undefined && (slip || hints.length > 0))) reveal(news);
    else if (typeof this.typing !== "string") reveal(this.cellFault);
  }

  showAnswer(review: Review, answer: Answer, offer: Child): void {
    this.grid.showSums(answer.sums ?? review.sums);
    this.mark(review, undefined, answer);
    reveal(tell(outcome.result(review, answer, offer)));
  }

  clear(): void {
    this.grid.unmark();
    this.cellFault.textContent = find("#rules-fault").textContent = "";
    tell(outcome.invitation());
  }

  private mark(review: Review, pointed?: number, answer?: Answer): void {
    this.markAgain = () => this.mark(review, pointed, answer);
    const { grid, typing } = this;
    const { givens, cells, report } = review;
    const typos = review.typos.filter((typo) => !typo.isUnfinished || typo.place !== typing);
    const slips = review.slips.map(({ cell }) => cell).filter((cell) => report || cell !== typing);
    const inCells = typos.filter(({ place }) => typeof place === "number");
    grid.mark({
      faults: [...inCells.map(({ place }) => Number(place)), ...slips],
      pointed,
      answer: answer?.cells?.map((it, cell) => (givens[cell] || cells[cell] === it ? null : it)),
    });

    // A hint or a verdict says more of a slip than this does.
    const isExplained = answer || report || this.pointed !== undefined;
    const faults = [
      ...inCells.map(({ place, text }) => `${grid.place(Number(place))}: ${text}.`),
      ...(isExplained ? [] : slips).map((cell) => `${grid.place(cell)} can’t be right.`),
    ];
    this.cellFault.textContent = faults[0] ?? "";

    const inRules = typos.find(({ place }) => typeof place !== "number");
    find("[name=sum]").ariaInvalid = String(inRules?.place === "sum");
    find("[name=list]").ariaInvalid = String(inRules?.place === "numbers");
    find("#rules-fault").textContent = inRules ? `The ${inRules.place}: ${inRules.text}.` : "";
  }
}

/** Returns the part that should be in sight. */
function tell({ news, rest }: outcome.Outcome): HTMLElement {
  const part = make("div", { class: "news" }, ...news);
  fill(find("#outcome"), part, ...rest);
  return part;
}
