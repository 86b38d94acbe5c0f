/** What the Solve view says beside its grid. */

import { properties, type Report } from "magicsq";
import { make } from "../dom";
import { sentence, spelled, withMinus } from "../words";
import type { Answer } from "../worker/puzzles";

export function invitation(): HTMLElement[] {
  const text =
    "Each line’s sum is at its end. Fill in the blanks yourself, or ask for a hint, the working or the answer.";
  return [
    make("h2", {}, "Every row, column and diagonal must have the same sum"),
    make("p", { class: "note" }, text),
  ];
}

export function verdict(report: Report, brokenRule: string | undefined): HTMLElement[] {
  const sum = withMinus(String(report.lineSum));
  const cause = report.magic
    ? `every row, column and diagonal adds up to ${sum}`
    : (report.lineFault?.text ?? "");
  const items = properties.map(({ name }) => {
    const cause = report.causes[name];
    const title = make("b", {}, `${spelled(name)}: ${report[name] ? "yes" : "no"}`);
    return make(
      "li",
      { class: report[name] ? "held" : "" },
      title,
      cause && make("span", { class: "note" }, ` (${cause})`),
    );
  });
  const meanings = properties.map(({ name, summary }) =>
    make(
      "li",
      {},
      make("b", {}, `${spelled(name)}. `),
      make("span", { class: "note" }, sentence(summary)),
    ),
  );
  // Only the rules of a semimagic square let it pass without being magic.
  const [passed, failed] = report.magic
    ? ["magic", "magic, but it breaks the puzzle’s rules"]
    : ["semimagic", "not magic"];
  return [
    make(
      "h2",
      { class: brokenRule ? "bad" : "good" },
      `This square is ${brokenRule ? failed : passed}`,
    ),
    make("p", {}, sentence(cause), report.magic && brokenRule && ` But ${brokenRule}.`),
    make("ul", { class: "properties" }, ...items),
    make(
      "details",
      {},
      make("summary", {}, "What these words mean"),
      make("ul", { class: "properties" }, ...meanings),
    ),
  ];
}

export function hints(lines: string[]): HTMLElement[] {
  return [make("h2", {}, lines.length > 1 ? "Hints" : "Hint"), list(lines, "hints")];
}

export function result({
  cells,
  reason,
  sums,
  isOnly,
  steps,
  deadEnd,
  difficulty,
}: Answer): HTMLElement[] {
  const lines = [...steps.map((step) => step.text), ...(deadEnd ? [`But ${deadEnd}.`] : [])];
  const level = cells && difficulty ? ` (level: ${difficulty})` : "";
  const working =
    lines.length > 0 ? [make("h3", {}, `The working${level}`), list(lines, "working")] : [];
  if (!cells)
    return [
      make("h2", { class: "bad" }, "There is no answer"),
      make("p", {}, sentence(reason ?? "")),
      ...working,
    ];
  const others =
    isOnly === undefined
      ? "There may be other answers too."
      : isOnly
        ? "This is the only answer."
        : "This is one of several answers.";
  return [
    make("h2", { class: "good" }, "Solved"),
    make("p", {}, `The lines add up to ${withMinus(sums?.rows[0].sum ?? "")}. ${others}`),
    ...working,
  ];
}

function list(lines: string[], kind: string): HTMLElement {
  return make("ol", { class: kind }, ...lines.map((line) => make("li", {}, unbroken(line))));
}

/** Keeps a short calculation on one line. */
function unbroken(line: string): string {
  return line.replace(/\S+( [−+×÷=] \S+)+/g, (sum) =>
    sum.length > 32 ? sum : sum.replaceAll(" ", "\u00a0"),
  );
}
