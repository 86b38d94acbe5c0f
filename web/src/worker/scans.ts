import { drawScan, type Scan, type ScanOptions, scanOffsets, scanStepMatrix } from "magicsq";

export interface ScanRequest {
  scan: Scan;
  rows: number;
  cols: number;
  options: ScanOptions & { block?: [number, number]; blockOrder?: Scan };
}

export interface Trace {
  offsets: Int32Array;
  steps: Int32Array;
  /** The path with its steps numbered, if they are few enough to read. */
  svg?: string;
}

const MOST_NUMBERED_PER_SIDE = 20;

export function traceScan({ scan, rows, cols, options }: ScanRequest): Trace {
  const isSmall = Math.max(rows, cols) <= MOST_NUMBERED_PER_SIDE;
  return {
    offsets: scanOffsets(scan, rows, cols, options),
    steps: scanStepMatrix(scan, rows, cols, options),
    svg: isSmall ? drawScan(scan, rows, cols, options) : undefined,
  };
}
