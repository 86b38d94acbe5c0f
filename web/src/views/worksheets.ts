import {
  type Design,
  type Difficulty,
  difficulties,
  type NumberKind,
  numberKinds,
  type Page,
  type Paper,
  papers,
  version,
} from "magicsq";
import { button, fill, find, make, picture } from "../dom";
import { ask } from "../engine";
import { attend, save, say } from "../replies";
import { sizes } from "../settings";
import { View } from "../view";
import { capitalised } from "../words";
import type { SheetRequest } from "../worker/worksheets";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;
/** These change the pages, but not the puzzles. */
const DESIGN = ["title", "paper", "answers"];

const LEVELS: Record<Difficulty, string> = {
  easy: "Pupils add and subtract. There is always a line with just one number missing.",
  medium:
    "Pupils list the unused numbers that could finish a line, and cross off those that don’t suit the other lines.",
  hard: "Crossing off isn’t enough. Pupils must try a number, follow it through, and go back if it fails.",
};

export class WorksheetsView extends View {
  private readonly reply = find(".actions + .reply", this.section);

  constructor() {
    super("worksheets");
    const { settings } = this;
    const least = Math.min(...difficulties.map((level) => level.minOrder));
    settings.offer("size", sizes(least, Math.max(...difficulties.map((level) => level.maxOrder))));
    settings.offer(
      "level",
      difficulties.map(({ name }) => [name, capitalised(name)]),
    );
    settings.offer("numbers", [
      ["normal", ""],
      ...numberKinds.map(({ name, summary }) => [name, summary] as const),
    ]);
    const paper: Paper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
    settings.offer(
      "paper",
      papers.map(({ name, summary }) => [name, summary]),
      paper,
    );
    settings.set("size", "4");
    settings.set("version", version);

    find("#print").onclick = () => print();
    find("#save-pdf").onclick = () => this.savePdf();
    find("#reseed").onclick = () => {
      this.reseed();
      this.changed();
    };
    // Browsers name a printed PDF after the document.
    let title = "";
    addEventListener("beforeprint", () => {
      title = document.title;
      if (!this.section.hidden) document.title = this.fileName();
    });
    addEventListener("afterprint", () => {
      document.title = title;
    });
  }

  /** A link ends in its seed and then its version. Without the version, the seed may be cut short. */
  override open(query?: string): void {
    super.open(query);
    if (query === undefined) this.reseed();
    else if (!new URLSearchParams(query).has("version")) this.settings.set("version", "");
    const [seed, maker] = [this.settings.get("seed"), this.settings.get("version")];
    if (!/^\d{1,15}$/.test(seed) || !/^(\d+\.\d+\.\d[\w.+-]{0,20})?$/.test(maker))
      throw new Error("bad seed");
  }

  protected override edited(name: string): void {
    const { settings } = this;
    if (!DESIGN.includes(name)) settings.set("version", version);
    const levels = this.levelsOfSize();
    if (name === "size" && !levels.includes(settings.get("level")))
      settings.set("level", levels[levels.length - 1]);
  }

  protected update(): void {
    const { settings } = this;
    find("#link-note").textContent = doubt(settings.get("version"));
    settings.control<HTMLSelectElement>("numbers").options[0].text =
      `1 to ${Number(settings.get("size")) ** 2}`;
    for (const option of settings.control<HTMLSelectElement>("level").options)
      option.hidden = option.disabled = !this.levelsOfSize().includes(option.value);
    const level =
      difficulties.find(({ name }) => name === settings.get("level")) ?? difficulties[0];
    find("#level-note").textContent = LEVELS[level.name];

    this.stage(async (watch) => {
      const request = this.request();
      // Only a link can ask for this.
      if (!this.levelsOfSize().includes(level.name)) {
        const { minOrder: least, maxOrder: most } = level;
        throw new Error(
          `${level.name} puzzles come in sizes ${least} × ${least} to ${most} × ${most}. Pick another size or level`,
        );
      }
      const pages = await ask("sheetPages", request, watch);
      document.documentElement.dataset.paper = request.design.paper;
      fill(find("#pages"), ...pages.map((page, index) => figure(page, index, pages.length)));
    });
  }

  private levelsOfSize(): string[] {
    const size = Number(this.settings.get("size"));
    return difficulties
      .filter(({ minOrder, maxOrder }) => minOrder <= size && size <= maxOrder)
      .map(({ name }) => name);
  }

  private reseed(): void {
    this.settings.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
    this.edited("seed");
  }

  private fileName(): string {
    const words = this.settings.get("title").match(/[\p{L}\p{M}\p{N}]+/gu);
    return words?.join("-").toLowerCase() ?? "magic-squares";
  }

  private request(): SheetRequest {
    const { settings } = this;
    const numbers = settings.get("numbers");
    const options = {
      count: settings.number("count"),
      difficulty: settings.get("level") as Difficulty,
      ownNumbers: numbers === "normal" ? undefined : (numbers as NumberKind),
      hideSum: !!settings.get("hideSum"),
      seed: Number(settings.get("seed")),
    };
    const design = {
      title: settings.get("title"),
      paper: settings.get("paper"),
      answers: settings.get("answers"),
    };
    return { size: Number(settings.get("size")), options, design: design as Design };
  }

  private savePdf(): void {
    attend(this.reply, async () => {
      const name = `${this.fileName()}.pdf`;
      try {
        const pdf = await ask("sheetPdf", this.request());
        save(this.reply, name, "application/pdf", pdf as BlobPart);
      } catch (error) {
        // The pages are on the screen, so the only text that can be refused is the title.
        if ((error as Error).cause !== "INPUT") throw error;
        const advice =
          "Save PDF can’t write this title’s letters, but Print can save it as a PDF. ";
        say(
          this.reply,
          "notice",
          advice,
          button("Print to a PDF", () => print()),
        );
      }
    });
  }
}

/** Why a link of this version may not give the puzzles that it was made for. */
function doubt(maker: string): string {
  if (maker === version) return "";
  const cause = maker
    ? `This link was made with version ${maker}, and this page is version ${version}.`
    : "This link was cut short.";
  return `${cause} The puzzles may not be the same, so check them against any that you printed.`;
}

function figure(page: Page, index: number, count: number): HTMLElement {
  const content = page.hasOnlyAnswers ? "answers" : "puzzles";
  const caption = make("figcaption", {}, `Page ${index + 1} of ${count}`);
  return make("figure", {}, picture(page.svg, `A page of ${content}`), caption);
}
