/** What the four views share: a form that holds their state, and a place for progress and problems. */

import { find } from "./dom";
import type { Watch } from "./engine";
import { Settings } from "./settings";
import { Status } from "./status";

export abstract class View {
  readonly section: HTMLElement;
  readonly settings: Settings;
  readonly status: Status;

  /** Tells the address of a change. Changes in a row from one `source` are one step for Back. */
  onChange: (source?: object) => void = () => {};
  /** Tells it of a change that the page made itself. Were that a step, Back would only redo it. */
  onCorrection: () => void = () => {};

  constructor(readonly name: string) {
    this.section = find(`#${name}-view`);
    this.settings = new Settings(find("form", this.section));
    this.status = new Status(find(".status", this.section));
    this.settings.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submitted();
    });
    this.section.addEventListener("input", ({ target }) => {
      const control = target as HTMLInputElement;
      if (!control.name) return;
      this.edited(control.name);
      this.changed(control.matches("select, [type=checkbox]") ? undefined : control);
    });
  }

  /** Takes its state from a link's query, if there is one. Throws if that is damaged. */
  open(query?: string): void {
    this.settings.fromQuery(query ?? "");
  }

  /** Shows the state afresh. What was said of the last one goes. */
  refresh(): void {
    for (const reply of this.section.querySelectorAll(".reply")) reply.textContent = "";
    for (const fold of this.folds()) {
      const count = this.settings.changedIn(fold);
      find(".in-use", fold).textContent = count ? `${count} in use` : "";
    }
    this.update();
  }

  /** Opens the folds that hold a setting in use. */
  unfold(): void {
    for (const fold of this.folds()) fold.open ||= this.settings.changedIn(fold) > 0;
  }

  /** Shows what the settings ask for. */
  protected abstract update(): void;

  protected edited(_name: string): void {}

  protected submitted(): void {
    this.update();
  }

  protected changed(source?: object): void {
    this.onChange(source);
    this.refresh();
  }

  protected corrected(): void {
    this.onCorrection();
    this.refresh();
  }

  /** Runs work that fills the stage. What is there can't be saved meanwhile, and goes if it fails. */
  protected async stage(work: (watch: Watch) => Promise<void>): Promise<void> {
    const buttons = this.section.querySelectorAll<HTMLButtonElement>("[data-needs-result]");
    for (const button of buttons) button.disabled = true;
    const ending = await this.status.run(work, () => this.update());
    if (ending === "replaced") return;
    for (const button of buttons) button.disabled = ending !== "done";
    for (const result of this.section.querySelectorAll<HTMLElement>(".result"))
      result.hidden = ending !== "done";
  }

  private folds(): NodeListOf<HTMLDetailsElement> {
    return this.section.querySelectorAll("details.more");
  }
}
