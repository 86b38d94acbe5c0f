import { classify, type Grid, properties, type Report } from "magicsq";

/** What a square is, with the properties that are tested only on request. */
export function fullReport(square: Grid): Report {
  return classify(square, { properties: properties.map(({ name }) => name) });
}
