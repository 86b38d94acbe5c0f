/** A scale from dark blue to yellow. It gets steadily lighter, so it needs no sense of colour. */

const STOPS = [
  [27, 38, 94],
  [31, 95, 176],
  [42, 157, 163],
  [143, 205, 128],
  [250, 235, 132],
];

/** Red, green and blue, for a share from 0 to 1. */
export function colourAt(share: number): number[] {
  const position = share * (STOPS.length - 1);
  const stop = Math.min(Math.floor(position), STOPS.length - 2);
  return STOPS[stop].map((from, channel) =>
    Math.round(from + (STOPS[stop + 1][channel] - from) * (position - stop)),
  );
}

export const GRADIENT = `linear-gradient(to right, ${STOPS.map((stop) => `rgb(${stop})`)})`;
