import {
  type Design,
  type Page,
  type Watch,
  type Worksheet,
  type WorksheetOptions,
  worksheet,
} from "magicsq";

export interface SheetRequest {
  size: number;
  options: WorksheetOptions;
  design: Design;
}

/** A new title or paper needs no new puzzles. */
let last: { key: string; sheet: Worksheet } | undefined;

async function sheetFor({ size, options }: SheetRequest, watch: Watch): Promise<Worksheet> {
  const key = JSON.stringify([size, options]);
  if (last?.key !== key) last = { key, sheet: await worksheet(size, { ...options, ...watch }) };
  return last.sheet;
}

export async function sheetPages(request: SheetRequest, watch: Watch): Promise<Page[]> {
  return (await sheetFor(request, watch)).pages(request.design);
}

export async function sheetPdf(request: SheetRequest, watch: Watch): Promise<Uint8Array> {
  return (await sheetFor(request, watch)).pdf(request.design);
}
