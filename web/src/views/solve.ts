import { type Property, properties, unlisted } from "magicsq";
import { button, find } from "../dom";
import { ask, type Watch } from "../engine";
import { attend, reveal, say } from "../replies";
import { sizes } from "../settings";
import { View } from "../view";
import { messageOf, sentence, spelled } from "../words";
import type { Hint, Review, Typed } from "../worker/puzzles";
import { Board } from "./board";
import { normalName } from "./outcome";
import { covered, isGrid, isOneWord, LARGEST, pasted, SMALLEST } from "./pasting";
import { Puzzle } from "./puzzle";

/** Dürer's square of 1514, with its date in the last row. */
const EXAMPLE = "16__2_13__10__8_9___12__15_14_";
const SHOWN = ["", "answer", "working"];
/** Those that hints and the working know. */
const KINDS: Property[] = ["semimagic", "magic", "pandiagonal", "associative"];
const RULES = ["numbers", "list", "sum", "kind"];

export class SolveView extends View {
  private readonly board = new Board(this.section);
  private readonly reply = find("#grid-reply");
  private puzzle = new Puzzle([], false);
  /** Cells that a smaller size has cut off, by their row and column. They return with a larger one. */
  private readonly cutOff = new Map<string, string>();
  private hints: Hint[] = [];
  /** The puzzle and the rules that the hints were for. */
  private hintsKey = "";

  constructor() {
    super("solve");
    const { settings } = this;
    settings.offer("size", sizes(SMALLEST, LARGEST), "4");
    settings.offer("numbers", [
      ["auto", "Work it out from the puzzle"],
      ["normal", ""],
      ...unlisted.map(({ name, summary }) => [name, summary] as const),
      ["list", "Numbers from my list"],
    ]);
    const kinds = properties.filter(({ name }) => KINDS.includes(name));
    settings.offer(
      "kind",
      kinds.map(({ name }) => [name, spelled(name)]),
      "magic" satisfies Property,
    );
    settings.set("grid", EXAMPLE);
    this.listenToCells();
    this.listenToButtons();
  }

  override open(query?: string): void {
    super.open(query);
    const puzzle = Puzzle.from(this.settings);
    if (!SHOWN.includes(this.settings.get("show"))) throw new Error("bad view");
    if (String(puzzle.cells) !== String(this.puzzle.cells)) this.cutOff.clear();
    this.puzzle = puzzle;
    this.hints = this.hints.filter(({ cell }) => puzzle.role(cell) === "hinted");
    this.board.pointed = this.board.typing = undefined;
  }

  protected override submitted(): void {
    this.show("answer");
  }

  protected override edited(name: string): void {
    if (name === "size") this.resize(Number(this.settings.get("size")));
    this.board.typing = name === "sum" ? "sum" : name === "list" ? "numbers" : undefined;
    this.store();
  }

  protected update(): void {
    this.dropStaleHints();
    this.showPuzzle();
    this.status.run(
      (watch) => this.respond(watch),
      () => this.update(),
    );
  }

  /** Marks the grid, and then finds the answer if that is asked for. */
  private async respond(watch: Watch): Promise<void> {
    const [review, shown] = [await this.review(watch), this.settings.get("show")];
    this.board.showWork(review, this.hints);
    if (!shown || !review.givens.includes(null)) return;
    requireNoTypos(review);
    const answer = await ask("answer", { marking: review, isWorked: shown === "working" }, watch);
    if (!answer.cells && review.guess === "fits") {
      // The search that follows the typing was too short to see that the guess fails.
      this.settings.set("numbers", "any");
      this.corrected();
      return this.sayGuessFailed();
    }
    const mayWiden = !answer.cells && review.rules.numbers !== "any";
    const offer = mayWiden && button("Try with any numbers", () => this.allowAnyNumbers());
    this.board.showAnswer(review, answer, offer);
  }

  private listenToCells(): void {
    const { grid } = this.board;
    grid.table.oninput = ({ target }) => {
      this.board.typing = grid.indexOf(target);
      this.puzzle.type(this.board.typing, (target as HTMLInputElement).value);
      this.commit(grid);
    };
    grid.table.onkeydown = ({ key, target, ctrlKey, metaKey }) => {
      const isEdit = /^(.|Backspace|Delete)$/.test(key) && !ctrlKey && !metaKey;
      if (isEdit && this.puzzle.isLocked(grid.indexOf(target)))
        say(this.reply, "notice", "That number is given. To change it, choose “Edit the puzzle”.");
    };
    grid.table.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (isOneWord(text)) return;
      event.preventDefault();
      this.paste(text, this.reply, grid.indexOf(event.target));
    };
    for (const key of this.section.querySelectorAll<HTMLButtonElement>(".keys button")) {
      // The cell keeps the focus, and so the keyboard stays up.
      key.onmousedown = (event) => event.preventDefault();
      key.onclick = () => grid.press(key.value);
    }
  }

  private listenToButtons(): void {
    const setStage = (isSet: boolean): void => {
      this.puzzle.isSet = isSet;
      this.commit();
      this.board.grid.focus(isSet ? Math.max(this.puzzle.blanks.indexOf(true), 0) : 0);
    };
    find("#hint").onclick = () => this.askForHint();
    find("#explain").onclick = () => this.show("working");
    find("#start").onclick = () => setStage(true);
    find("#edit").onclick = () => setStage(false);
    find("#restart").onclick = () => {
      this.puzzle.startAgain();
      this.hints = [];
      this.commit();
    };
    find("#clear").onclick = () => {
      this.cutOff.clear();
      this.replace(new Puzzle(Array(this.puzzle.cells.length).fill(""), false));
      setStage(false);
    };
    find("#use-pasted").onclick = () =>
      this.paste(find<HTMLTextAreaElement>("#pasted").value, find("#paste-reply"));
  }

  /** Puts the puzzle in the settings. Any answer that was shown is out of date. */
  private store(shown = ""): void {
    this.puzzle.store(this.settings);
    this.settings.set("show", shown);
  }

  private commit(source?: object): void {
    this.store();
    this.changed(source);
  }

  private show(shown: string): void {
    this.puzzle.isSet = true;
    this.board.typing = undefined;
    this.store(shown);
    this.changed();
  }

  private allowAnyNumbers(): void {
    this.settings.set("numbers", "any");
    this.show(this.settings.get("show"));
  }

  private sayGuessFailed(): void {
    const cause = `1 to ${this.puzzle.cells.length} give no answer`;
    say(this.reply, "notice", `${cause}, so the blanks now take any numbers.`);
  }

  /** Nothing of the last puzzle's rules is left for the next. */
  private replace(puzzle: Puzzle): void {
    [this.puzzle, this.hints, this.board.typing] = [puzzle, [], undefined];
    this.settings.reset(RULES);
  }

  private resize(size: number): void {
    const key = (index: number, side: number): string =>
      `${Math.floor(index / side)},${index % side}`;
    if (this.settings.get("grid") !== EXAMPLE) {
      for (const [index, cell] of this.puzzle.cells.entries())
        this.cutOff.set(key(index, this.puzzle.size), cell);
    }
    const kept = (_: unknown, index: number): string => this.cutOff.get(key(index, size)) ?? "";
    this.replace(new Puzzle(Array.from({ length: size * size }, kept), false));
  }

  /** A grid is a new puzzle. A row or a column is typed in, from the `cell` on. */
  private paste(text: string, reply: HTMLElement, cell?: number): void {
    attend(reply, async () => {
      const paste = await pasted(text, cell === undefined ? 0 : this.puzzle.size).catch((error) => {
        throw new Error(`${messageOf(error)} The grid is as it was.`);
      });
      const remarks = paste.remarks.map(sentence);
      if (isGrid(paste)) {
        this.cutOff.clear();
        this.replace(new Puzzle(paste.cells, true));
      } else {
        const { puzzle } = this;
        const cells = covered(paste, cell ?? 0, puzzle.size);
        for (const [index, at] of cells.entries()) puzzle.type(at, paste.cells[index]);
        if (cells.some((at, index) => paste.cells[index] && puzzle.text(at) !== paste.cells[index]))
          remarks.push("The given numbers stay as they were.");
      }
      this.commit();
      if (cell === undefined) reveal(this.board.grid.table);
      say(remarks.length > 0 ? this.reply : reply, "notice", remarks.join(" "));
    });
  }

  private askForHint(): void {
    const work = async (watch: Watch): Promise<void> => {
      this.puzzle.isSet = true;
      const review = await this.review(watch);
      requireNoTypos(review);
      let hasHint = await this.addHint(review, watch);
      const guessFails =
        !hasHint &&
        review.guess === "fits" &&
        !(await ask("answer", { marking: review, isWorked: false }, watch)).cells;
      if (guessFails) {
        this.settings.set("numbers", "any");
        this.dropStaleHints();
        hasHint = await this.addHint(await this.review(watch), watch);
      }
      // The working tells why there is no way on, or shows an answer that the attempts missed.
      if (hasHint) this.commit();
      else this.show("working");
      if (guessFails) this.sayGuessFailed();
    };
    this.status.run(work, () => this.askForHint());
  }

  /** Points to a slip, or else writes the next number into the grid. False if there is no way on. */
  private async addHint(review: Review, watch: Watch): Promise<boolean> {
    this.board.pointed = review.slips[0]?.cell;
    if (this.board.pointed !== undefined || review.report) return true;
    const steps = this.hints.flatMap((hint) => hint.steps);
    const sum = steps.findLast((step) => step.row === null)?.value;
    const hint = await ask("hint", { marking: review, sum }, watch);
    if (!hint) return false;
    this.puzzle.attempt(hint.cell, hint.value, true);
    this.hints.push(hint);
    return true;
  }

  private dropStaleHints(): void {
    const key = JSON.stringify(["grid", ...RULES].map((name) => this.settings.get(name)));
    if (key !== this.hintsKey) [this.hints, this.hintsKey] = [[], key];
  }

  private async review(watch: Watch): Promise<Review> {
    const { puzzle } = this;
    const [numbers, list, sum, kind] = RULES.map((name) => this.settings.get(name));
    const typed: Typed = {
      cells: puzzle.cells,
      attempts: puzzle.work,
      numbers: numbers === "auto" ? undefined : numbers === "list" ? list : numbers,
      sum,
      properties: kind as Property,
    };
    const review = await ask("review", typed, watch).catch((error: Error) => {
      // What was said of the last grid must not stand beside one that can't be added up.
      if (!watch.signal?.aborted) this.board.clear();
      throw error;
    });
    puzzle.settle(review);
    this.showPuzzle();
    return review;
  }

  private showPuzzle(): void {
    const { puzzle, settings } = this;
    const numbers = settings.control<HTMLSelectElement>("numbers");
    numbers.options[1].text = normalName(puzzle.cells.length);
    find("#list-field").hidden = numbers.value !== "list";
    this.board.showPuzzle(puzzle, settings.get("grid") === EXAMPLE);
  }
}

function requireNoTypos({ typos }: Review): void {
  if (typos.length > 0) throw new Error("mend what is marked in red first");
}
