/** The reference shelf: faction sheets, the Karama table and the open points. */
import { catalogue } from "../catalogue";
import { fold, segments, swatch } from "../controls";
import { type Child, fill, h, latestOnly } from "../dom";
import { lines } from "../engine";
import { karamaRows, lookUp, overviewBody, rulingBody } from "../entries";
import type { Ruling } from "../json";
import { table } from "../table";

async function factionSheets(): Promise<Child> {
  const sheet = async (id: string): Promise<Child> =>
    (await lookUp(id, 1)).map(({ overview }) => overview && overviewBody(overview));
  const { factions } = await catalogue();
  const rows = factions.map((faction) => fold([swatch(faction), h("b", {}, faction.name)], () => sheet(faction.id)));
  return h("div", { class: "card rows" }, rows);
}

async function karamaTable(): Promise<Child> {
  const { factions } = await catalogue();
  const [entry] = await lookUp("what can karama stop", 1);
  const rows = entry?.overview?.factions?.map(({ id, name, rules }) => {
    const mark = factions.filter((faction) => faction.id === id).map(swatch);
    return fold([mark, h("b", {}, name)], () => karamaRows(rules));
  });
  return [h("p", { class: "hint" }, entry?.kind === "rule" && entry.text), h("div", { class: "card rows" }, rows)];
}

export function rulingRow(ruling: Ruling): HTMLElement {
  const tag = table.value.rulings?.[ruling.id] ? "House ruling" : ruling.status !== "open" && "Answered";
  return fold([ruling.question, tag && h("em", { class: "tag" }, tag)], () => rulingBody(ruling));
}

async function openPoints(): Promise<Child> {
  const rulings = await lines<Ruling>("list", ["rulings"]);
  const [rows, count] = [h("div", { class: "card rows" }), h("p", { class: "hint", role: "status" })];
  const filter = h("input", {
    type: "search",
    placeholder: "Filter by a word",
    "aria-label": "Filter the open points",
  });
  const render = (): void => {
    const words = filter.value.toLowerCase().split(" ");
    const found = rulings.filter(({ id, question, gap }) =>
      words.every((word) => `${id} ${question} ${gap}`.toLowerCase().includes(word)),
    );
    fill(
      count,
      `${found.length} of ${rulings.length} points that tables read differently. Choose a reading to make it your house ruling.`,
    );
    fill(rows, found.map(rulingRow));
  };
  filter.addEventListener("input", render);
  render();
  return [filter, count, rows];
}

const SHELVES: Record<string, () => Promise<Child>> = {
  Factions: factionSheets,
  Karama: karamaTable,
  "Open points": openPoints,
};

export async function browseScreen(): Promise<Child> {
  const shelf = h("div", { class: "stack" }, await factionSheets());
  const whenLatest = latestOnly();
  const show = (name: string): unknown =>
    whenLatest(Promise.resolve(SHELVES[name]?.()), (contents) => fill(shelf, contents));
  const tabs = segments(
    "Look up",
    Object.keys(SHELVES).map((name) => ({ id: name, name })),
    "Factions",
    show,
  );
  return h("div", { class: "stack" }, tabs, shelf);
}
