import { type Method, methods, properties } from "magicsq";
import { AREAS, colourAt, legend } from "../colours";
import { fill, find, make, save } from "../dom";
import { ask } from "../engine";
import { View } from "../view";
import { capitalised, grouped, sentence, spelled } from "../words";
import type { SquareRequest } from "../worker/squares";

const LARGEST_READABLE_ORDER = 20;
const LEAST_CELL_PIXELS = 28;

export class SquaresView extends View {
  constructor() {
    super("squares");
    this.settings.offer(
      "method",
      methods.map(({ name, summary }) => [name, titleOf(name, summary)]),
    );
    find("#save-csv").onclick = () => this.save("csv", "text/csv");
    find("#save-square").onclick = () => this.save("svg", "image/svg+xml");
  }

  update(): void {
    const method = methods.find(({ name }) => name === this.settings.get("method")) ?? methods[0];
    find("#method-note").textContent = sentence(`${method.summary}, for ${method.orders}`);
    this.stage(async (watch) => {
      const request = this.request();
      const { order } = request;
      const { cells, report } = await ask("buildSquare", request, watch).catch((error: Error) => {
        if ((error.cause as string) !== "ORDER") throw error;
        throw new Error(
          order === 2
            ? "there is no magic square of order 2"
            : `this method is for ${method.orders}. Pick another order or method`,
        );
      });
      const held = properties.filter(({ name }) => report[name]);
      fill(
        find("#square"),
        make("h2", {}, `Every line adds up to ${grouped(BigInt(report.lineSum))}`),
        ...(order <= this.largestReadableOrder()
          ? [numbers(cells, order)]
          : colourMap(cells, order)),
        make(
          "ul",
          { class: "chips", "aria-label": "Its properties" },
          ...held.map(({ name, summary }) => make("li", { title: summary }, spelled(name))),
        ),
      );
    });
  }

  private largestReadableOrder(): number {
    const fitting = find(".stage", this.section).clientWidth / LEAST_CELL_PIXELS;
    return Math.min(fitting, LARGEST_READABLE_ORDER);
  }

  private request(): SquareRequest {
    return { order: this.settings.number("order"), method: this.settings.get("method") as Method };
  }

  private save(format: "csv" | "svg", type: string): void {
    this.status.run(async (watch) => {
      const request = this.request();
      const map = format === "svg" && find("#square").querySelector("canvas");
      const content = map
        ? asSvg(map)
        : await ask(format === "csv" ? "squareCsv" : "squareSvg", request, watch);
      save(`magic-square-${request.order}-${request.method}.${format}`, type, content);
    });
  }
}

/** A name such as MATLAB keeps the capitals that its summary gives it. */
function titleOf(name: string, summary: string): string {
  return summary.includes(name.toUpperCase()) ? name.toUpperCase() : capitalised(name);
}

function numbers(cells: Int32Array, order: number): HTMLElement {
  const table = make("table", { class: "numbers" });
  table.style.setProperty("--order", String(order));
  for (let row = 0; row < order; row++) {
    const line = table.insertRow();
    for (const value of cells.subarray(row * order, (row + 1) * order)) {
      const cell = line.insertCell();
      cell.textContent = String(value);
      cell.style.setProperty("--share", String(value / cells.length));
    }
  }
  return make(
    "div",
    { class: "scroll", tabindex: "0", role: "group", "aria-label": "The square" },
    table,
  );
}

function colourMap(cells: Int32Array, order: number): HTMLElement[] {
  const label = `The square of order ${order}, with a colour for each number`;
  const canvas = make("canvas", {
    class: "map",
    width: String(order),
    height: String(order),
    role: "img",
    "aria-label": label,
  });
  const palette = new Uint8Array(
    Array.from({ length: 256 }, (_, shade) => [...colourAt(AREAS, shade / 255), 255]).flat(),
  );
  const image = new ImageData(order, order);
  const [shades, pixels] = [palette, image.data].map((bytes) => new Uint32Array(bytes.buffer));
  for (let cell = 0; cell < cells.length; cell++)
    pixels[cell] = shades[Math.floor(((cells[cell] - 1) / cells.length) * 256)];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  // Enlarged cells should stay sharp, but shrunken ones must blend.
  if (order <= 320) canvas.style.imageRendering = "pixelated";

  const readout = make(
    "p",
    { class: "note" },
    "Too many numbers to read. Point at one, or save the CSV.",
  );
  canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
    const [row, col] = [offsetY, offsetX].map((at) =>
      Math.min(Math.max(Math.floor((at / canvas.clientWidth) * order), 0), order - 1),
    );
    readout.textContent = `Row ${row + 1}, column ${col + 1} holds ${grouped(cells[row * order + col])}.`;
  };
  return [canvas, legend(AREAS, "1", grouped(cells.length)), readout];
}

function asSvg(map: HTMLCanvasElement): string {
  const size = `width="${map.width}" height="${map.height}"`;
  const image = `<image ${size} style="image-rendering:pixelated" href="${map.toDataURL()}"/>`;
  const title = `<title>A magic square of order ${map.width}, as colours</title>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${map.width} ${map.height}">${title}${image}</svg>\n`;
}
