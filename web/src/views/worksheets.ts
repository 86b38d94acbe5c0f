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
import { fill, find, make, picture, save } from "../dom";
import { ask } from "../engine";
import { sizes } from "../settings";
import { View } from "../view";
import { capitalised, sentence } from "../words";
import type { SheetRequest } from "../worker/worksheets";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;
/** These change the pages, but not the puzzles. */
const DESIGN = ["title", "paper", "answers"];

export class WorksheetsView extends View {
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
      settings.set("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
      this.edited("seed");
      this.changed();
    };
  }

  override open(query: string): void {
    super.open(query);
    const [seed, maker] = [this.settings.get("seed"), this.settings.get("version")];
    if (!/^\d{1,15}$/.test(seed) || !/^\d+\.\d+\.\d[\w.+-]{0,20}$/.test(maker))
      throw new Error("bad seed");
  }

  protected override edited(name: string): void {
    if (!DESIGN.includes(name)) this.settings.set("version", version);
  }

  update(): void {
    const { settings } = this;
    const maker = settings.get("version");
    const warning = `This link was made with version ${maker}, and this page is version ${version}. The puzzles may not be the same, so check them against any that you printed.`;
    find("#version-note").textContent = maker === version ? "" : warning;
    settings.control<HTMLSelectElement>("numbers").options[0].text =
      `1 to ${Number(settings.get("size")) ** 2}`;
    const level =
      difficulties.find(({ name }) => name === settings.get("level")) ?? difficulties[0];
    find("#level-note").textContent = sentence(level.summary);

    this.stage(async (watch) => {
      const request = this.request();
      const { minOrder: least, maxOrder: most } = level;
      if (request.size < least || request.size > most) {
        throw new Error(
          `${level.name} puzzles come in sizes ${least} × ${least} to ${most} × ${most}. Pick another size or level`,
        );
      }
      const pages = await ask("sheetPages", request, watch);
      document.documentElement.dataset.paper = request.design.paper;
      fill(find("#pages"), ...pages.map((page, index) => figure(page, index, pages.length)));
    });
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
    this.status.run(async (watch) => {
      const pdf = await ask("sheetPdf", this.request(), watch).catch((error: Error) => {
        throw new Error(
          `${sentence(error.message)} You can still choose Print, and save a PDF from there`,
        );
      });
      save("magic-squares.pdf", "application/pdf", pdf);
    });
  }
}

function figure(page: Page, index: number, count: number): HTMLElement {
  const content = page.hasOnlyAnswers ? "answers" : "puzzles";
  const caption = make("figcaption", {}, `Page ${index + 1} of ${count}`);
  return make("figure", {}, picture(page.svg, `A page of ${content}`), caption);
}
