/** Worksheets: their puzzles, and their pages as SVG and PDF. */

import { flag, only, optional, size, text, whole } from "./arguments.js";
import { core } from "./core.js";
import { MagicsqError } from "./errors.js";
import type { Grid } from "./grid.js";
import type { NumberKind, Paper } from "./names.js";
import { questionSpec } from "./question.js";
import type { MakeOptions } from "./search.js";
import { finish } from "./slices.js";
import type { Puzzle } from "./values.js";

export interface WorksheetOptions extends MakeOptions {
  /** How many puzzles there are. The default is 6. */
  count?: number;
  /** One of `numberKinds`. Each puzzle then has such numbers, and a sum, of its own. */
  ownNumbers?: NumberKind;
  /** Leaves the sum for the pupil to find, from a full line. */
  hideSum?: boolean;
}

const ANSWERS = ["pages", "foot", "none"] as const;

export interface Design {
  /** At most 80 characters. In a PDF they must be Western European. */
  title?: string;
  /** One of `papers`. The default is "a4". */
  paper?: Paper;
  /** On pages of their own, which is the default, at the foot of each page, or left out. */
  answers?: (typeof ANSWERS)[number];
}

export interface Page {
  /** A picture of the page's real size. */
  svg: string;
  hasOnlyAnswers: boolean;
}

export interface Worksheet {
  puzzles: Puzzle[];
  pages(design?: Design): Page[];
  pdf(design?: Design): Uint8Array;
}

/** Makes puzzles, of which no two share an answer while other answers remain. */
export async function worksheet(
  grid: Grid | number,
  options: WorksheetOptions = {},
): Promise<Worksheet> {
  const more = ["seed", "givens", "difficulty", "count", "ownNumbers", "hideSum"];
  const spec = questionSpec(grid, options, more);
  const request = {
    count: size("count", options.count ?? 6, 1n),
    seed: whole("seed", options.seed ?? 0),
    givens: optional(size, "givens", options.givens),
    difficulty: optional(text, "difficulty", options.difficulty),
    ownNumbers: optional(text, "ownNumbers", options.ownNumbers),
    hideSum: flag("hideSum", options.hideSum),
  };
  const sheet = await finish(
    () => new (core().SheetMaking)(spec, request),
    options,
    (job) => job.finish(),
  );
  return {
    puzzles: Array.from({ length: request.count }, (_, index) => {
      const [cells, solution] = sheet.puzzle(index);
      return { grid: cells, solution };
    }),
    pages: (design = {}) => sheet.pages(designSpec(design)),
    pdf: (design = {}) => sheet.pdf(designSpec(design)),
  };
}

function designSpec(design: Design): object {
  only(design, ["title", "paper", "answers"]);
  const { answers = "pages" } = design;
  if (!ANSWERS.includes(answers)) {
    throw new MagicsqError("UNKNOWN_KIND", `answers must be one of ${ANSWERS.join(", ")}`);
  }
  return {
    title: optional(text, "title", design.title),
    paper: optional(text, "paper", design.paper),
    hasKeyAtFoot: answers === "foot",
    hasAnswers: answers !== "none",
  };
}
