/** What this table plays, set once; and the page's theme and notices. */
import { catalogue, namesOf } from "../catalogue";
import { button, choice, fold, group, segments, swatch } from "../controls";
import { byId, type Child, fill, h, latestOnly } from "../dom";
import { lines } from "../engine";
import type { Named, Ruling } from "../json";
import { setHouseRuling, table, theme } from "../table";
import { rulingRow } from "./browse";

const GAMES = [
  { id: "", name: "Either" },
  { id: "basic", name: "Basic" },
  { id: "advanced", name: "Advanced" },
];
const THEMES = [
  { id: "", name: "Automatic" },
  { id: "light", name: "Light" },
  { id: "dark", name: "Dark" },
];

function chips<Thing extends Named>(
  legend: string,
  key: "players" | "modules",
  things: Thing[],
  mark?: (thing: Thing) => Child,
): HTMLElement {
  const toggle = (id: string, on: boolean): void => {
    const others = table.value[key]?.filter((other) => other !== id) ?? [];
    const chosen = on ? [...others, id] : others;
    table.set({ ...table.value, [key]: chosen.length ? chosen : undefined });
  };
  const chip = (thing: Thing): HTMLElement =>
    choice("chip", thing.id, [mark?.(thing), thing.name], table.value[key]?.includes(thing.id) ?? false, (on) =>
      toggle(thing.id, on),
    );
  return group("chips", legend, things.map(chip));
}

async function houseRulings(): Promise<Child> {
  const ids = Object.keys(table.value.rulings ?? {});
  if (!ids.length)
    return h("p", { class: "hint" }, "None yet. Choose them under Browse, or when a verdict turns on one.");
  const rulings = (await lines<Ruling>("list", ["rulings"])).filter(({ id }) => ids.includes(id));
  const forget = (): void => ids.forEach((id) => setHouseRuling(id, undefined));
  return [h("div", { class: "rows" }, rulings.map(rulingRow)), button("small", "Forget them all", forget)];
}

export async function settingsScreen(): Promise<Child> {
  const names = await catalogue();
  const house = h("div", { class: "stack" });
  const whenLatest = latestOnly();
  table.watch(() => whenLatest(houseRulings(), (rows) => fill(house, rows)));
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "card panel" },
      h(
        "p",
        { class: "hint" },
        "Set once, and remembered on this device. A verdict says what it assumed about anything left unset.",
      ),
      segments("Game", GAMES, table.value.game ?? "", (game) => table.set({ ...table.value, game: game || undefined })),
      chips("Factions", "players", names.factions, swatch),
      chips("Modules", "modules", namesOf(names, "module")),
      group("stack", "House rulings", house),
    ),
    h(
      "div",
      { class: "card panel" },
      segments("Theme", THEMES, theme.value, (id) => theme.set(id)),
    ),
    h(
      "div",
      { class: "card rows" },
      fold("About mentat", () => (byId("about") as HTMLTemplateElement).content.cloneNode(true)),
      fold("The libraries' notices", () => (byId("notices") as HTMLTemplateElement).content.cloneNode(true)),
    ),
  );
}
