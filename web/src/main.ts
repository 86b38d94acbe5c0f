/** Keeps the address and the views in step: `#view?setting=value&…`. */

import { version } from "magicsq";
import { forgetAddress, setAddress } from "./address";
import { find } from "./dom";
import { copy } from "./replies";
import type { View } from "./view";
import { ScansView } from "./views/scans";
import { SolveView } from "./views/solve";
import { SquaresView } from "./views/squares";
import { WorksheetsView } from "./views/worksheets";

const views: View[] = [new SolveView(), new WorksheetsView(), new SquaresView(), new ScansView()];
const tabs = new Map(
  views.map((view) => [view, find<HTMLAnchorElement>(`a[href="#${view.name}"]`)]),
);
const problem = find("#page-problem");
const linkReply = find("#link-reply");
let current = views[0];
let lastSource: object | undefined;

/** A view's tab links to its state, so nothing is lost by looking at another. */
function link(view: View): string {
  const address = `#${view.name}?${view.settings.toQuery()}`;
  tabs.get(view)?.setAttribute("href", address);
  return address;
}

function record(view: View, source?: object): void {
  problem.textContent = linkReply.textContent = "";
  setAddress(link(view), !source || source !== lastSource);
  lastSource = source;
}

function follow(): void {
  const [, name, query] = /^#?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  const view = views.find((view) => view.name === name) ?? views[0];
  [current, lastSource] = [view, undefined];
  problem.textContent = linkReply.textContent = "";
  forgetAddress();
  try {
    if (name && name !== view.name) throw new Error("unknown view");
    view.open(query);
    setAddress(link(view), false);
  } catch {
    view.open();
    problem.textContent = "This link is damaged, or was cut short, so an example is shown instead.";
  }
  for (const [other, tab] of tabs) {
    other.status.cancel();
    other.section.hidden = other !== view;
    if (other === view) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  document.title = `${tabs.get(view)?.textContent} · Magic squares`;
  view.unfold();
  view.refresh();
}

for (const view of views) {
  view.settings.keepAsDefaults();
  view.onChange = (source) => record(view, source);
  view.onCorrection = () => setAddress(link(view), false);
}
// On a phone the less common settings start folded, so that the result is in sight.
for (const more of document.querySelectorAll<HTMLDetailsElement>("details.more")) {
  more.open = matchMedia("(min-width: 52rem)").matches;
}
// The address may lag behind a burst of changes, so the link is made anew.
find("#copy-link").onclick = () =>
  copy(linkReply, "The link", new URL(link(current), location.href).href);
find("#version").textContent = version;
addEventListener("hashchange", follow);
follow();
