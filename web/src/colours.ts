/** Scales of colour. Each gets steadily lighter, so it needs no sense of colour to read. */

import { make } from "./dom";

/** Evenly spaced stops of red, green and blue. */
type Scale = number[][];

/** For areas: dark blue to yellow. */
export const AREAS: Scale = [
  [27, 38, 94],
  [31, 95, 176],
  [42, 157, 163],
  [143, 205, 128],
  [250, 235, 132],
];

/** For lines on white: dark blue to orange. */
export const LINES: Scale = [
  [23, 45, 120],
  [104, 62, 175],
  [200, 66, 128],
  [238, 138, 46],
];

/** The colour of a share from 0 to 1. */
export function colourAt(scale: Scale, share: number): number[] {
  const position = share * (scale.length - 1);
  const stop = Math.min(Math.floor(position), scale.length - 2);
  return scale[stop].map((from, channel) =>
    Math.round(from + (scale[stop + 1][channel] - from) * (position - stop)),
  );
}

/** A scale, between the names of its ends. */
export function legend(scale: Scale, low: string, high: string): HTMLElement {
  const bar = make("span", { class: "ramp" });
  bar.style.background = `linear-gradient(to right, ${scale.map((stop) => `rgb(${stop})`)})`;
  return make("p", { class: "legend" }, low, bar, high);
}
