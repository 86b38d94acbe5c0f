import { type Method, methods } from "magicsq";
import { AREAS, legend } from "../colours";
import { fill, find, make } from "../dom";
import { ask } from "../engine";
import { attend, save } from "../replies";
import { View } from "../view";
import { capitalised, grouped, sentence } from "../words";
import type { SquareRequest } from "../worker/squares";
import { blockSide, colourMap, colourMapSvg } from "./colour-map";
import { heldProperties } from "./properties";
import { withReadout } from "./readout";

const LARGEST_READABLE_ORDER = 20;
const LEAST_CELL_PIXELS = 28;

export class SquaresView extends View {
  constructor() {
    super("squares");
    this.settings.offer(
      "method",
      methods.map(({ name, summary }) => [name, titleOf(name, summary)]),
    );
    find("#save-csv").onclick = () => this.save("csv", "text/csv", (it) => ask("squareCsv", it));
    find("#save-square").onclick = () => this.save("svg", "image/svg+xml", svgOf);
  }

  protected update(): void {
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
      fill(
        find("#square"),
        make("h2", {}, `Every line adds up to ${grouped(BigInt(report.lineSum))}`),
        ...(order <= this.largestReadableOrder() ? [numbers(cells, order)] : colours(cells, order)),
        heldProperties(report),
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

  private save(
    ending: string,
    type: string,
    content: (request: SquareRequest) => Promise<string>,
  ): void {
    const reply = find(".actions + .reply", this.section);
    attend(reply, async () => {
      const request = this.request();
      const name = `magic-square-${request.order}-${request.method}.${ending}`;
      save(reply, name, type, await content(request));
    });
  }
}

/** The same picture on every screen: numbers while they can be read, and then colours. */
async function svgOf(request: SquareRequest): Promise<string> {
  if (request.order <= LARGEST_READABLE_ORDER) return ask("squareSvg", request);
  return colourMapSvg((await ask("buildSquare", request)).cells);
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
      cell.classList.toggle("first", value === 1);
      cell.style.setProperty("--share", String(value / cells.length));
    }
  }
  return make(
    "div",
    { class: "scroll", tabindex: "0", role: "group", "aria-label": "The square" },
    table,
  );
}

function colours(cells: Int32Array, order: number): HTMLElement[] {
  const side = blockSide(order);
  const blend =
    side > 1 &&
    ` Each dot shows the mean of ${side} × ${side} cells. One even colour means that large and small numbers balance everywhere.`;
  return [
    ...withReadout(colourMap(cells, side), {
      rows: order,
      cols: order,
      start: cells.indexOf(1),
      marksStart: false,
      describe: (cell) => `holds ${grouped(cells[cell])}`,
    }),
    legend(AREAS, "1", grouped(cells.length)),
    make(
      "p",
      { class: "note caption" },
      "The green mark is 1. Point at a cell, or use the arrow keys.",
      blend,
    ),
  ];
}
