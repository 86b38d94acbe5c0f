import { properties, type Report, rareProperties } from "magicsq";
import { make } from "../dom";
import { sentence, spelled } from "../words";

/** A smaller square has no inner square to speak of, so the word would say nothing. */
const LEAST_BORDERED_ORDER = 5;

/** The properties that a square has, each with its meaning. */
export function heldProperties(report: Report): HTMLElement {
  const held = [...properties, ...rareProperties].filter(
    ({ name }) => report[name] && (name !== "bordered" || report.order >= LEAST_BORDERED_ORDER),
  );
  return described(held);
}

/** Those that are worth a word even in a wrong answer, as Franklin's own square would be. */
export function heldRareProperties(report: Report): HTMLElement | undefined {
  const held = rareProperties.filter(({ name }) => report[name]);
  return held.length > 0 ? described(held) : undefined;
}

function described(held: { name: string; summary: string }[]): HTMLElement {
  const items = held.map(({ name, summary }) =>
    make(
      "li",
      {},
      make("b", {}, spelled(name), make("span", { class: "unseen" }, ": yes.")),
      make("span", { class: "note" }, ` ${sentence(summary)}`),
    ),
  );
  return make("ul", { class: "properties", "aria-label": "Its properties" }, ...items);
}
