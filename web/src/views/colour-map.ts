/** A square with a colour for each number. */

import { AREAS, colourAt } from "../colours";
import { make } from "../dom";

/** Past this order a screen has too few pixels for the cells. */
const MOST_SHARP = 320;
/** Most methods alternate in twos or fours. Blocks of fours even that out, and leave no ripple. */
const PERIOD = 4;
const MOST_BLOCKS = 250;
const LEAST_SAVED_SIDE = 800;

/**
 * The side of the blocks whose means a screen can show. A browser would shrink the picture by
 * skipping cells, which shows patterns that aren't there.
 */
export function blockSide(order: number): number {
  return order <= MOST_SHARP ? 1 : PERIOD * Math.ceil(order / PERIOD / MOST_BLOCKS);
}

/** A pixel for each block of `side` × `side` cells. */
export function colourMap(cells: Int32Array, side: number): HTMLCanvasElement {
  const order = Math.sqrt(cells.length);
  const width = Math.ceil(order / side);
  const [totals, counts] = [new Float64Array(width * width), new Uint8Array(width * width)];
  for (let row = 0; row < order; row++) {
    for (let col = 0; col < order; col++) {
      const block = Math.floor(row / side) * width + Math.floor(col / side);
      totals[block] += cells[row * order + col] - 1;
      counts[block]++;
    }
  }
  const palette = new Uint8Array(
    Array.from({ length: 256 }, (_, shade) => [...colourAt(AREAS, shade / 255), 255]).flat(),
  );
  const image = new ImageData(width, width);
  const [shades, pixels] = [palette, image.data].map((bytes) => new Uint32Array(bytes.buffer));
  for (let block = 0; block < pixels.length; block++)
    pixels[block] = shades[Math.floor((totals[block] / counts[block] / cells.length) * 256)];

  const canvas = make("canvas", {
    class: "map",
    width: String(width),
    height: String(width),
    role: "img",
    "aria-label": `The square of order ${order}, with a colour for each number`,
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** Every cell, at a whole number of pixels. */
export function colourMapSvg(cells: Int32Array): string {
  const map = colourMap(cells, 1);
  const side = map.width * Math.ceil(LEAST_SAVED_SIDE / map.width);
  const size = `width="${side}" height="${side}"`;
  const image = `<image ${size} style="image-rendering:pixelated" href="${map.toDataURL()}"/>`;
  const title = `<title>A magic square of order ${map.width}, as colours</title>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${side} ${side}">${title}${image}</svg>\n`;
}
