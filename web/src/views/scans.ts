import { type Edge, edges, type Scan, type ScanOrientation, scans } from "magicsq";
import { LINES, legend } from "../colours";
import { fill, find, make, picture } from "../dom";
import { ask } from "../engine";
import { attend, copy, save } from "../replies";
import { View } from "../view";
import { capitalised, counted, grouped, sentence, spelled } from "../words";
import type { ScanRequest, Trace } from "../worker/scans";
import { type Drawing, line, numbered, png } from "./path";
import { withReadout } from "./readout";
import { calls, FLAGS, type Language } from "./samples";

const MOST_CALL_ROWS = 14;
/** A small picture is shown this much larger than it is drawn. */
const MOST_SCALE = 1.3;

export class ScansView extends View {
  private readonly tableCode = find<HTMLTextAreaElement>("#table-code");
  private readonly callCode = find<HTMLTextAreaElement>("#call-code");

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
    find("#copy-table").onclick = () =>
      copy(find("#table-reply"), "The array", this.tableCode.value);
    find("#copy-call").onclick = () => copy(find("#call-reply"), "The call", this.callCode.value);
  }

  protected update(): void {
    const { settings } = this;
    const scan = scans.find(({ name }) => name === settings.get("scan")) ?? scans[0];
    find("#scan-note").textContent = sentence(scan.summary);
    for (const field of this.section.querySelectorAll<HTMLElement>("[data-for-blocks]"))
      field.hidden = !settings.get("blocks");

    this.stage(async (watch) => {
      const request = this.request();
      const madeBy = `the magicsq page, from ${described(request)}`;
      const trace = await ask("traceScan", { ...request, madeBy }, watch);
      this.draw(request, trace);
      this.tableCode.value = trace.header;
      this.callCode.value = calls[settings.get("language") as Language]({ ...request, ...trace });
      this.callCode.rows = Math.min(this.callCode.value.trim().split("\n").length, MOST_CALL_ROWS);
    });
  }

  private request(): ScanRequest {
    const { settings } = this;
    const [rows, cols] = [settings.number("rows"), settings.number("cols")];
    const flags = (control: (flag: string) => string): ScanOrientation =>
      Object.fromEntries(FLAGS.filter((it) => settings.get(control(it))).map((it) => [it, true]));
    const request: ScanRequest = {
      scan: settings.get("scan") as Scan,
      rows,
      cols,
      flags: flags((flag) => flag),
      inverse: settings.get("table") === "steps",
    };
    if (settings.get("blocks")) {
      const shape: [number, number] = [settings.number("blockRows"), settings.number("blockCols")];
      request.blocks = {
        shape,
        chain: settings.get("blockOrder") as Scan,
        chainFlags: flags((flag) => `chain${capitalised(flag)}`),
        edge: rows % shape[0] || cols % shape[1] ? (settings.get("edge") as Edge) : undefined,
        turnsRows: !!settings.get("turnRows"),
      };
    }
    return request;
  }

  private draw(request: ScanRequest, trace: Trace): void {
    const { scan, rows, cols } = request;
    const { offsets, steps, svg } = trace;
    const title = capitalised(described(request));
    const drawing = svg ? numbered(svg) : line(request, trace, title);
    const [readout, frame, more] = withReadout(picture(drawing.svg, title), {
      rows,
      cols,
      margin: [drawing.margin / drawing.height, drawing.margin / drawing.width],
      start: offsets.find((offset, step) => steps[offset] === step) ?? 0,
      marksStart: true,
      describe: (cell) => `is step ${grouped(steps[cell])}`,
    });
    frame.style.setProperty("--least", `${drawing.least * drawing.width}px`);
    frame.style.setProperty("--most", `${MOST_SCALE * drawing.width}px`);
    frame.style.setProperty("--shape", String(drawing.width / drawing.height));
    fill(
      find("#path"),
      readout,
      frame,
      more,
      !svg && legend(LINES, "Step 0", `Step ${grouped(offsets.length - 1)}`),
      make(
        "figcaption",
        {},
        "The path starts at the green mark. Point at a cell, or use the arrow keys.",
      ),
    );
    offerToSave(drawing, `${scan}-${rows}x${cols}`);
  }
}

function offerToSave(drawing: Drawing, name: string): void {
  const reply = find("#path-reply");
  find("#save-path-svg").onclick = () => save(reply, `${name}.svg`, "image/svg+xml", drawing.svg);
  find("#save-path-png").onclick = () =>
    attend(reply, async () => save(reply, `${name}.png`, "image/png", await png(drawing)));
}

/** Every setting that the path depends on, in words. */
function described({ scan, rows, cols, flags, blocks }: ScanRequest): string {
  const turned = (scan: string, flags: ScanOrientation): string => {
    const names = Object.keys(flags).map((flag) => spelled(flag).toLowerCase());
    return `the ${scan} scan${names.length > 0 ? ` (${names.join(", ")})` : ""}`;
  };
  const parts = [
    `${turned(scan, flags)} of ${counted(rows, "row")} and ${counted(cols, "column")}`,
    blocks && `in blocks of ${blocks.shape.join(" x ")}`,
    blocks && `chained by ${turned(blocks.chain, blocks.chainFlags)}`,
    blocks?.edge && `with the edge rule ${blocks.edge}`,
    blocks?.turnsRows && "with every other row of panels turned round",
  ];
  return parts.filter(Boolean).join(", ");
}
