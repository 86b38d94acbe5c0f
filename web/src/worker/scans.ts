import {
  drawScan,
  type Edge,
  layoutOffsets,
  type Panel,
  type Scan,
  type ScanOptions,
  type ScanOrientation,
  scanOffsets,
  scanStepMatrix,
  scanToC,
  type Wholes,
} from "magicsq";

export interface ScanRequest {
  scan: Scan;
  rows: number;
  cols: number;
  /** With blocks, they turn each block. */
  flags: ScanOrientation;
  blocks?: Blocks;
  /** Whether the table has each cell's step, and not each step's cell. */
  inverse: boolean;
}

export interface Blocks {
  shape: [rows: number, cols: number];
  chain: Scan;
  chainFlags: ScanOrientation;
  /** Only where they overhang. */
  edge?: Edge;
  /** Every other row of them is turned by half a turn. */
  turnsRows: boolean;
}

export interface Trace {
  offsets: Int32Array;
  steps: Int32Array;
  /** How the library is asked for it: by panels where they are turned, and else by options. */
  recipe: { panels: Panel[] } | { options: ScanOptions };
  /** The table as a C header. */
  header: string;
  /** The path with its steps numbered, if they are few enough to read. */
  svg?: string;
}

/** As many as two LED panels of 16 × 16 have, in whatever shape. */
const MOST_NUMBERED = 512;

export function traceScan(request: ScanRequest & { madeBy: string }): Trace {
  const { scan, rows, cols, blocks, inverse, madeBy } = request;
  const recipe = blocks?.turnsRows
    ? { panels: panels(request, blocks) }
    : { options: optionsOf(request) };
  const [source, options]: [Scan | Wholes, ScanOptions] = recipe.panels
    ? [layoutOffsets(recipe.panels, rows, cols), {}]
    : [scan, recipe.options];
  const name = `${scan}_${inverse ? "steps" : "offsets"}`;
  return {
    offsets: scanOffsets(source, rows, cols, options),
    steps: scanStepMatrix(source, rows, cols, options),
    recipe,
    header: scanToC(source, rows, cols, { ...options, inverse, name, madeBy }),
    svg: rows * cols <= MOST_NUMBERED ? drawScan(source, rows, cols, options) : undefined,
  };
}

function optionsOf({ flags, blocks }: ScanRequest): ScanOptions {
  if (!blocks) return flags;
  const { shape, chain, chainFlags, edge } = blocks;
  const blockOrder = Object.keys(chainFlags).length > 0 ? { scan: chain, ...chainFlags } : chain;
  return { ...flags, block: shape, blockOrder, ...(edge && { edge }) };
}

/** The row in which the chain starts stays upright. Half a turn is both flips. */
function panels({ scan, flags, ...grid }: ScanRequest, blocks: Blocks): Panel[] {
  if (blocks.edge)
    throw new Error("panels that are turned round must fill the grid, with none overhanging");
  const [rows, cols] = blocks.shape;
  const across = grid.cols / cols;
  const chain = scanOffsets(blocks.chain, grid.rows / rows, across, blocks.chainFlags);
  const turned = { ...flags, flipRows: !flags.flipRows, flipCols: !flags.flipCols };
  return Array.from(chain, (panel) => {
    const [row, col] = [Math.floor(panel / across), panel % across];
    const isTurned = (row - Math.floor(chain[0] / across)) % 2 !== 0;
    return { row: row * rows, col: col * cols, rows, cols, scan, ...(isTurned ? turned : flags) };
  });
}
