/** A scan as a picture of a fixed size, which the screen only scales. */

import { colourAt, LINES } from "../colours";
import { make, picture } from "../dom";
import type { ScanRequest, Trace } from "../worker/scans";

export interface Drawing {
  svg: string;
  width: number;
  height: number;
  /** The pixels round the cells. */
  margin: number;
  /** The least scale at which it can be read. */
  least: number;
}

const LONGER_SIDE = 1024;
const [LEAST_PITCH, LEAST_SHOWN_PITCH] = [6, 4];
const MARGIN = 12;
const SHADES = 64;
const [START, END] = ["#18753c", "#1c2430"];
/** Phones refuse a larger canvas. */
const MOST_PNG_SIDE = 4096;

/** The library's picture, in which each cell shows its step. */
export function numbered(svg: string): Drawing {
  const [width, height] = (/viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []).slice(1).map(Number);
  return { svg, width, height, margin: 1, least: 0.85 };
}

/** The path as one line that changes colour. Jumps are faint, and padding is left out. */
export function line(
  { rows, cols }: ScanRequest,
  { offsets, steps }: Trace,
  title: string,
): Drawing {
  const pitch = Math.max(Math.floor(LONGER_SIDE / Math.max(rows, cols)), LEAST_PITCH);
  const [width, height] = [cols, rows].map((count) => count * pitch + 2 * MARGIN);
  const points = Array.from(
    offsets.filter((offset, step) => steps[offset] === step),
    (offset) => [offset % cols, Math.floor(offset / cols)],
  );
  const shades = Array.from({ length: SHADES }, () => ({ steps: "", jumps: "" }));
  for (const [index, [x, y]] of points.slice(0, -1).entries()) {
    const [across, down] = [points[index + 1][0] - x, points[index + 1][1] - y];
    const kind = Math.max(Math.abs(across), Math.abs(down)) > 1 ? "jumps" : "steps";
    shades[Math.floor((index / points.length) * SHADES)][kind] += `M${x} ${y}l${across} ${down}`;
  }
  const strokes = (kind: "steps" | "jumps", thickness: number): string[] =>
    shades.map((shade, index) => {
      const colour = `rgb(${colourAt(LINES, index / (SHADES - 1))})`;
      return (
        shade[kind] && `<path d="${shade[kind]}" stroke="${colour}" stroke-width="${thickness}"/>`
      );
    });
  const radius = (MARGIN - 1) / pitch;
  const dot = ([x, y]: number[], colour: string): string =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" stroke="#fff" stroke-width="${radius / 4}"/>`;
  const origin = MARGIN + pitch / 2;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="#fff"/>`,
    `<g transform="translate(${origin} ${origin}) scale(${pitch})" fill="none" stroke-linecap="round">`,
    ...strokes("jumps", 0.06),
    ...strokes("steps", 0.3),
    dot(points[points.length - 1], END),
    dot(points[0], START),
    "</g>\n</svg>\n",
  ];
  const least = LEAST_SHOWN_PITCH / pitch;
  return { svg: svg.filter(Boolean).join("\n"), width, height, margin: MARGIN, least };
}

/** At twice the drawing's size, unless that is too large. */
export async function png({ svg, width, height }: Drawing): Promise<Blob> {
  const image = picture(svg, "");
  await image.decode();
  const scale = 2 * Math.max(width, height) <= MOST_PNG_SIDE ? 2 : 1;
  const canvas = make("canvas", { width: String(scale * width), height: String(scale * height) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("this browser can’t make so large a PNG: save the SVG instead");
  return blob;
}
