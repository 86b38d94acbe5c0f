import { type Edge, edges, type Scan, scans } from "magicsq";
import { colourAt, LINES, legend } from "../colours";
import { fill, find, make, picture } from "../dom";
import { ask } from "../engine";
import { View } from "../view";
import { capitalised, grouped, sentence } from "../words";
import type { ScanRequest } from "../worker/scans";
import { cArray, calls, FLAGS, type Language, type Table } from "./samples";

const CANVAS_SIDE = 1536;

export class ScansView extends View {
  private readonly tableCode = find<HTMLTextAreaElement>("#table-code");
  private readonly callCode = find<HTMLTextAreaElement>("#call-code");
  private readonly copied = find("#copied");

  constructor() {
    super("scans");
    const names = scans.map(({ name }) => [name, capitalised(name)] as const);
    this.settings.offer("scan", names, "hilbert" satisfies Scan);
    this.settings.offer("blockOrder", names, "raster" satisfies Scan);
    this.settings.offer(
      "edge",
      edges.map(({ name, summary }) => [name, summary]),
      "skip" satisfies Edge,
    );
    find("#copy-table").onclick = () => this.copy(this.tableCode, "The array");
    find("#copy-call").onclick = () => this.copy(this.callCode, "The call");
  }

  update(): void {
    const { settings } = this;
    const scan = scans.find(({ name }) => name === settings.get("scan")) ?? scans[0];
    find("#scan-note").textContent = sentence(scan.summary);
    for (const field of this.section.querySelectorAll<HTMLElement>("[data-for-blocks]"))
      field.hidden = !settings.get("blocks");
    this.copied.textContent = "";

    this.stage(async (watch) => {
      const request = this.request();
      const { offsets, steps, svg } = await ask("traceScan", request, watch);
      const label = `The ${scan.name} scan of ${request.rows} rows and ${request.cols} columns`;
      if (svg)
        fill(
          find("#path"),
          picture(svg, label),
          make("figcaption", {}, "Each cell shows its step. The path starts at the green one."),
        );
      else
        fill(
          find("#path"),
          line(request, offsets, steps, label),
          legend(LINES, "Step 0", `Step ${grouped(offsets.length - 1)}`),
        );

      const kind = settings.get("table") as Table["kind"];
      const table: Table = {
        ...request,
        kind,
        values: kind === "offsets" ? offsets : steps,
        length: offsets.length,
      };
      this.tableCode.value = cArray(table);
      this.callCode.value = calls[settings.get("language") as Language](table);
      this.callCode.rows = this.callCode.value.trimEnd().split("\n").length;
    });
  }

  private request(): ScanRequest {
    const { settings } = this;
    const [rows, cols] = [settings.number("rows"), settings.number("cols")];
    const options: ScanRequest["options"] = {};
    for (const flag of FLAGS) if (settings.get(flag)) options[flag] = true;
    if (settings.get("blocks")) {
      options.block = [settings.number("blockRows"), settings.number("blockCols")];
      options.blockOrder = settings.get("blockOrder") as Scan;
      if (rows % options.block[0] || cols % options.block[1])
        options.edge = settings.get("edge") as Edge;
    }
    return { scan: settings.get("scan") as Scan, rows, cols, options };
  }

  private async copy(source: HTMLTextAreaElement, name: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(source.value);
      this.copied.textContent = `${name} is copied.`;
    } catch {
      // Pages served over plain HTTP have no clipboard.
      source.focus();
      source.select();
      this.copied.textContent = `${name} is selected: copy it with Ctrl+C or ⌘C.`;
    }
  }
}

/** The path as one line that changes colour. Jumps are faint, and padding is left out. */
function line(
  { rows, cols }: ScanRequest,
  offsets: Int32Array,
  steps: Int32Array,
  label: string,
): HTMLCanvasElement {
  const pitch = Math.floor(CANVAS_SIDE / Math.max(rows, cols));
  const canvas = make("canvas", {
    width: String(cols * pitch),
    height: String(rows * pitch),
    role: "img",
    "aria-label": label,
  });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.setTransform(pitch, 0, 0, pitch, pitch / 2, pitch / 2);
  pen.lineCap = "round";
  let last: [x: number, y: number] | undefined;
  offsets.forEach((offset, step) => {
    if (steps[offset] !== step) return;
    const here: [number, number] = [offset % cols, Math.floor(offset / cols)];
    const from = last ?? here;
    const isJump = Math.max(Math.abs(here[0] - from[0]), Math.abs(here[1] - from[1])) > 1;
    pen.strokeStyle = `rgb(${colourAt(LINES, step / offsets.length)})`;
    pen.lineWidth = isJump ? 0.06 : 0.3;
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(...here);
    pen.stroke();
    last = here;
  });
  return canvas;
}
