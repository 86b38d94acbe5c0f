import { GRADIENT } from "../colours";
import { make } from "../dom";

/** The scale of colours, between the names of its ends. */
export function legend(low: string, high: string): HTMLElement {
  const bar = make("span", { class: "ramp" });
  bar.style.background = GRADIENT;
  return make("p", { class: "legend" }, low, bar, high);
}
