import { drawSquare, formatGrid, type Method, type Report, square } from "magicsq";
import { fullReport } from "./report";

export interface SquareRequest {
  order: number;
  method: Method;
}

export function buildSquare({ order, method }: SquareRequest): {
  cells: Int32Array;
  report: Report;
} {
  const cells = square(order, { method });
  return { cells, report: fullReport(cells) };
}

export function squareCsv({ order, method }: SquareRequest): string {
  return formatGrid(square(order, { method }), { format: "csv" });
}

export function squareSvg({ order, method }: SquareRequest): string {
  return drawSquare(square(order, { method }));
}
