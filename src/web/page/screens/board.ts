/** The board: the dispute on show with what it changed, or else the position that the table has set up. */
import { clear, current, judge, onAnswer } from "../answer/answer";
import { outcomeLine } from "../answer/card";
import { type Catalogue, catalogue, namesOf } from "../catalogue";
import { button, field, fold, picker, stepper } from "../controls";
import { Dispute, type Tap } from "../dispute";
import { type Child, fill, h, latestOnly, messageOf, tell } from "../dom";
import { line, text } from "../engine";
import type { Faction, Menu, Position, Verdict } from "../json";
import { markdown } from "../markdown";
import { CASE_FILE } from "../protocol";
import { board, keepPieces, setting, table } from "../table";
import { MapView } from "./map";
import { placeFields, placeName } from "./place";

const SECTORS = 18;

/** The case on show, whose position is the one before its action. */
function source(): Promise<string> {
  return current()?.dispute.file() ?? Promise.resolve(setting());
}

async function positionOf(input: string, ...flags: string[]): Promise<Position> {
  const shown = await line<Position & Partial<Verdict>>("show", [CASE_FILE, ...flags], input);
  if (shown.error) throw new Error(shown.summary);
  return shown;
}

class Board {
  private place = "";
  private position: Position = {};
  private reach?: { faction: Faction; forces: object; to: string[] };
  private edits = Promise.resolve();
  private readonly whenLatest = latestOnly();
  private readonly map = new MapView((place) => this.tap(place));
  private readonly caption = h("p", { class: "caption hint" });
  private readonly panel = h("div", { class: "card panel" });
  private readonly listed = h("div", { class: "card rows" });
  readonly element = h("div", { class: "stack" }, this.map.element, this.caption, this.panel, this.listed);

  constructor(private readonly names: Catalogue) {}

  refresh(): Promise<void> {
    const load = async (): Promise<[string, Position, string]> => {
      const input = await source();
      const picture = current()?.dispute.print("--svg") ?? text(["show", "--svg", CASE_FILE], input);
      return Promise.all([input, positionOf(input), picture]);
    };
    return this.whenLatest(load(), ([input, position, picture]) => {
      this.position = position;
      this.reach = undefined;
      this.map.draw(picture);
      const verdict = current()?.verdict;
      fill(
        this.caption,
        verdict ? outcomeLine(verdict) : "Tap a territory to state what is there, or to see where its forces can go.",
      );
      const inWords = async (): Promise<Child> => markdown(await text(["show", "--format=markdown", CASE_FILE], input));
      fill(this.listed, fold(current() ? "The position before the action" : "The position as a table", inWords));
      this.render();
    });
  }

  private render(): void {
    this.map.mark("chosen", [this.place]);
    this.map.mark("reached", this.reach?.to ?? []);
    fill(this.panel, this.reach ? this.destinations(this.reach.faction, this.reach.to) : this.fields(), "select");
  }

  private fields(): Child {
    const { place, names } = this;
    const places = [{ id: "", name: "Choose…" }, ...namesOf(names, "place")];
    const storm = (sector?: number): void => this.state("storm", sector, "The storm");
    return [
      h(
        "div",
        { class: "pairs" },
        field(
          "Place",
          picker("Place", places, place, (id) => this.tap(id)),
        ),
        stepper("Storm", "Storm", { least: 1, most: SECTORS, blank: "–" }, this.position.storm, storm),
      ),
      place &&
        current() &&
        h("p", { class: "hint" }, "The map marks in pink what the action changed. These are the facts before it."),
      place &&
        placeFields(this.position.board?.[place] ?? {}, names, {
          state: (key, value) => this.state(`board.${place}.${key}`, value, placeName(names, place)),
          showReach: (faction) => this.showReach(faction),
        }),
      (current() ?? Object.keys(board.value).length > 0) && button("small", "Clear the board", () => this.clear()),
    ];
  }

  private destinations(faction: Faction, to: string[]): Child {
    const options = [
      { id: "", name: "Tap a marked place" },
      ...to.map((id) => ({ id, name: placeName(this.names, id) })),
    ];
    const label = `${faction.name} can move from ${placeName(this.names, this.place)} to`;
    return [
      field(
        label,
        picker(label, options, "", (id) => this.tap(id)),
      ),
      button("small", "Done", () => this.tap(this.place)),
    ];
  }

  private clear(): Promise<void> {
    if (!current()?.dispute.standsApart) board.set({});
    return clear();
  }

  private tap(place: string): void {
    const { reach } = this;
    if (reach?.to.includes(place)) {
      const words = [
        "move",
        `by=${reach.faction.id}`,
        `from=${this.place}`,
        `to=${place}`,
        `forces=${JSON.stringify(reach.forces)}`,
      ];
      void this.move({ words, label: `${reach.faction.name} moves to ${placeName(this.names, place)} instead.` });
    }
    this.place = place;
    this.reach = undefined;
    this.render();
  }

  private move(tap: Tap): Promise<void> {
    const dispute = current()?.dispute;
    if (dispute?.standsApart) return judge(dispute.with(tap));
    keepPieces(this.position);
    return judge(Dispute.atTable({ words: tap.words }));
  }

  private async showReach(faction: Faction): Promise<void> {
    const menu = await line<Menu>("options", [CASE_FILE, `by=${faction.id}`, "move"], await source());
    const groups = menu.move ?? [];
    const group =
      groups.find(({ from }) => from === this.place) ?? groups.find(({ from }) => this.place.startsWith(`${from}/`));
    if (!group) return tell(menu.why_none.move ?? "They cannot move.");
    this.reach = { faction, forces: group.most, to: group.to };
    this.render();
  }

  /** One at a time, so that each quick tap builds on the last. */
  private state(path: string, value: unknown, subject: string): void {
    const flag = `--set=${path}=${value === undefined ? "" : JSON.stringify(value)}`;
    const edit = async (): Promise<void> => {
      const dispute = current()?.dispute;
      const edited = await positionOf(await source(), flag);
      if (!dispute?.standsApart) keepPieces(edited);
      if (dispute) await judge(dispute.with({ id: path, words: [flag], label: `${subject} is changed on the board.` }));
    };
    this.edits = this.edits.then(edit).catch((failure: unknown) => {
      tell(messageOf(failure));
      this.render();
    });
  }
}

export async function boardScreen(): Promise<Child> {
  const screen = new Board(await catalogue());
  // Drawing is the dearest thing that the judge does, so it waits until it would be seen.
  const refresh = (): unknown => screen.element.isConnected && screen.refresh();
  onAnswer(refresh);
  board.addEventListener("change", refresh);
  table.addEventListener("change", refresh);
  addEventListener("screen", refresh);
  return screen.element;
}
