/** A view's state. It lives in the named controls of its form, and is mirrored in the address. */

import { make } from "./dom";

type Control = HTMLInputElement | HTMLSelectElement;
type Option = readonly [value: string, label: string];

export class Settings {
  private defaults = new Map<string, string>();

  constructor(readonly form: HTMLFormElement) {}

  control<T extends Control = HTMLInputElement>(name: string): T {
    return this.form.elements.namedItem(name) as T;
  }

  /** A checkbox is "1" or "". */
  get(name: string): string {
    const control = this.control(name);
    if (control.type === "checkbox") return control.checked ? "1" : "";
    return control.value;
  }

  set(name: string, value: string): void {
    const control = this.control(name);
    if (control.type === "checkbox") control.checked = value !== "";
    else control.value = value;
  }

  /** Throws a message for the user, unless the control holds a whole number within its limits. */
  number(name: string): number {
    const control = this.control(name);
    const { valid } = control.validity;
    control.setAttribute("aria-invalid", String(!valid));
    if (valid) return control.valueAsNumber;
    const label = control.labels?.[0].textContent?.trim();
    throw new Error(`“${label}” must be a whole number from ${control.min} to ${control.max}`);
  }

  offer(name: string, options: Option[], chosen = options[0][0]): void {
    this.control(name).append(...options.map(([value, label]) => make("option", { value }, label)));
    this.set(name, chosen);
  }

  /** What the form holds now is what a link means by leaving a setting out. */
  keepAsDefaults(): void {
    this.defaults = new Map(this.names().map((name) => [name, this.get(name)]));
  }

  reset(names: string[]): void {
    for (const name of names) this.set(name, this.defaults.get(name) ?? "");
  }

  /** How many of the settings in a part of the form differ from their defaults. */
  changedIn(part: Element): number {
    const isChanged = (name: string): boolean => this.get(name) !== this.defaults.get(name);
    return this.names().filter((name) => part.contains(this.control(name)) && isChanged(name))
      .length;
  }

  /** Defaults are spelled out, so that a link outlives a change in them. */
  toQuery(): string {
    const isNeeded = (name: string): boolean => !!(this.get(name) || this.defaults.get(name));
    return String(
      new URLSearchParams(
        this.names()
          .filter(isNeeded)
          .map((name) => [name, this.get(name)]),
      ),
    );
  }

  /** Throws if the query is damaged. */
  fromQuery(query: string): void {
    // URLSearchParams would take half an escape as it stands.
    decodeURIComponent(query);
    const given = new URLSearchParams(query);
    if ([...given.keys()].some((name) => !this.defaults.has(name)))
      throw new Error("unknown setting");
    for (const [name, fallback] of this.defaults) {
      const [value, control] = [given.get(name) ?? fallback, this.control(name)];
      this.set(name, value);
      // A control changes any value that it can't hold.
      const isTooLong = control.maxLength >= 0 && value.length > control.maxLength;
      if (
        this.get(name) !== value ||
        isTooLong ||
        (control as Control as HTMLSelectElement).selectedIndex < 0
      ) {
        throw new Error("bad value");
      }
    }
  }

  private names(): string[] {
    return Array.from(this.form.elements, (control) => (control as Control).name).filter(Boolean);
  }
}

export function sizes(first: number, last: number): Option[] {
  const each = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return each.map((size) => [String(size), `${size} × ${size}`]);
}
