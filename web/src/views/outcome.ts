/** What the Solve view says beside its grid. */

import { unlisted } from "magicsq";
import { type Child, make } from "../dom";
import { sentence, withMinus } from "../words";
import type { Answer, Hint, Review } from "../worker/puzzles";
import { heldProperties, heldRareProperties } from "./properties";

/** The `news` is short, and is brought into sight. The `rest` may run on below the screen. */
export interface Outcome {
  news: Child[];
  rest: Child[];
}

export function invitation(review?: Review): Outcome {
  const text =
    "Each line’s sum is at its end. Fill in the blanks yourself, or ask for a hint, the working or the answer.";
  return {
    news: [
      make("h2", {}, "Every row, column and diagonal must have the same sum"),
      review?.fault && make("p", { class: "bad" }, `As it stands, ${review.fault}.`),
      review && rules(review),
    ],
    rest: [make("p", { class: "note" }, text)],
  };
}

/** The verdict on a full grid, and the hints. A slip that was asked about is the newest hint. */
export function progress(review: Review, hints: Hint[], slip?: string): Outcome {
  if (!review.report && !slip && hints.length === 0) return invitation(review);
  const texts = hints.map(({ steps }) => steps.map((step) => step.text).join(" "));
  if (slip) texts.push(`${sentence(slip)} Mend it first.`);
  const [newest, earlier] = [texts.at(-1), texts.slice(0, -1)];
  return {
    news: [
      ...verdict(review),
      newest && make("h2", {}, "Hint"),
      newest && make("p", { id: "newest-hint" }, unbroken(newest)),
      rules(review),
    ],
    rest: [
      review.report && (review.fault ? heldRareProperties : heldProperties)(review.report),
      ...(earlier.length > 0 ? [make("h3", {}, "Earlier hints"), list(earlier, "hints")] : []),
    ],
  };
}

export function result(review: Review, answer: Answer, offer: Child): Outcome {
  const { cells, reason, sums, isOnly, steps, deadEnd, difficulty } = answer;
  const lines = [...steps.map((step) => step.text), ...(deadEnd ? [`But ${deadEnd}.`] : [])];
  const level = cells && difficulty ? ` (level: ${difficulty})` : "";
  const others =
    isOnly === undefined
      ? "There may be other answers too."
      : isOnly
        ? "This is the only answer."
        : "This is one of several answers.";
  const found = `The lines add up to ${withMinus(sums?.rows[0].sum ?? "")}. ${others}`;
  const hasWorking = lines.length > 0;
  return {
    news: [
      make("h2", { class: cells ? "good" : "bad" }, cells ? "Solved" : "There is no answer"),
      make("p", {}, cells ? found : sentence(reason ?? "")),
      rules(review),
      offer,
      hasWorking && make("h3", {}, `The working${level}`),
      hasWorking && list(lines.slice(0, 1), "working"),
    ],
    rest: [lines.length > 1 && list(lines.slice(1), "working", 2)],
  };
}

export function normalName(area: number): string {
  return `1 to ${area}, each once`;
}

function verdict({ report, fault, slips }: Review): Child[] {
  if (!report) return [];
  // Only the rules of a semimagic square let it pass without being magic.
  const [passed, failed] = report.magic
    ? ["magic", "magic, but it breaks the puzzle’s rules"]
    : ["semimagic", "not magic"];
  const cause = report.magic
    ? `every row, column and diagonal adds up to ${withMinus(String(report.lineSum))}`
    : (slips[0] ?? report.lineFault)?.text;
  return [
    make("h2", { class: fault ? "bad" : "good" }, `This square is ${fault ? failed : passed}`),
    make("p", {}, sentence(cause ?? ""), report.magic && fault && ` But ${fault}.`),
  ];
}

/** The rules that the grid is held to, and why if the page chose them. */
function rules({ rules: { numbers, sum, properties }, guess, hasBlankZero, cells }: Review): Child {
  const name = unlisted.find(({ name }) => name === numbers)?.summary.toLowerCase();
  const allowed = numbers === undefined ? normalName(cells.length) : (name ?? "those on your list");
  const guesses = {
    fits: `Assuming ${allowed}, because the given numbers fit that.`,
    ruledOut: `Assuming any numbers, because this puzzle doesn’t fit 1 to ${cells.length}.`,
    failed: `Assuming any numbers, because 1 to ${cells.length} give no answer.`,
  };
  return make(
    "p",
    { class: "note" },
    guess ? guesses[guess] : `Numbers allowed: ${allowed}.`,
    sum !== undefined && ` Each line adds up to ${withMinus(sum)}.`,
    properties !== "magic" && ` The square must be ${properties}.`,
    hasBlankZero && " A 0 marks a blank.",
  );
}

function list(lines: string[], kind: string, start = 1): HTMLElement {
  const items = lines.map((line) => make("li", {}, unbroken(line)));
  return make("ol", { class: kind, start: String(start) }, ...items);
}

/** Keeps a short calculation on one line. */
function unbroken(line: string): string {
  return line.replace(/\S+( [−+×÷=] \S+)+/g, (sum) =>
    sum.length > 32 ? sum : sum.replaceAll(" ", "\u00a0"),
  );
}
