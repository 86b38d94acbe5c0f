/** Small helpers for the document. Strings only ever enter it as text. */

export type Child = Node | string | false | null | undefined;

export function find<T extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
}

/** An SVG picture as an image, in which nothing can run. */
export function picture(svg: string, alt: string): HTMLImageElement {
  return make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(make("button", { type: "button" }, label), { onclick });
}
