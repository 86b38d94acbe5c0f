// Links that the released page made, each with what that page showed for it.

import { readFileSync } from "node:fs";

export const RELEASED = JSON.parse(readFileSync(new URL("released.json", import.meta.url)));

/** Runs in the page. It tells the view and its numbers, whatever their layout. */
export function shownIn() {
  const view = document.querySelector("section:not([hidden])");
  const each = (selector, text, root = view) => Array.from(root.querySelectorAll(selector), text);
  const cell = (td) => td.textContent || td.firstChild.value || td.firstChild.placeholder || "_";
  const answers = ({ src }) => {
    const svg = decodeURIComponent(src.slice(src.indexOf(",") + 1));
    const texts = svg.matchAll(/<text([^>]*)>([−\d/.]*\d)<\/text>/g);
    return Array.from(texts, ([, style, text]) => (style.includes("bold") ? `[${text}]` : text));
  };
  const parts = [
    each(".cell", cell),
    each("img[alt$=answers]", answers),
    each("#square :is(h2, td)", (it) => it.textContent),
    each("#table-code", ({ value }) => value.split("{")[1].match(/\d+/g)),
  ];
  return [view.id, ...parts.flat(2)].join(" ");
}
