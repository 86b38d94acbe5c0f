import { classify, type Grid, type Report, rareProperties } from "magicsq";

/** What a square is, with the properties that are tested only on request. */
export function fullReport(square: Grid): Report {
  return classify(square, { properties: rareProperties.map(({ name }) => name) });
}
