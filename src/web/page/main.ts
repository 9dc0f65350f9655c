/** Starts the judge, and moves between the screens. */
import { openFile, openLink } from "./answer/open";
import { byId, type Child, fill, messageOf, tell } from "./dom";
import { start, stop } from "./engine";
import { isLink } from "./link";
import { askScreen } from "./screens/ask";
import { battleScreen } from "./screens/battle";
import { boardScreen } from "./screens/board";
import { browseScreen } from "./screens/browse";
import { settingsScreen } from "./screens/settings";
import { table, theme } from "./table";

const SCREENS: Record<string, () => Child | Promise<Child>> = {
  ask: askScreen,
  battle: battleScreen,
  board: boardScreen,
  browse: browseScreen,
  table: settingsScreen,
};
const made = new Map<string, Child | Promise<Child>>();
const tabs = document.querySelectorAll<HTMLElement>("nav button");

/** A screen is made when it is first wanted, and keeps its state from then on. */
async function show(name: string): Promise<void> {
  document.body.dataset.screen = name;
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.screen === name ? "page" : null;
  if (!made.has(name)) made.set(name, SCREENS[name]?.());
  const screen = await made.get(name);
  if (document.body.dataset.screen !== name) return;
  fill(byId("screen"), screen);
  scrollTo(0, 0);
  dispatchEvent(new Event("screen"));
}

function describeTable(): string {
  const { game, players, modules, rulings } = table.value;
  const count = (n: number | undefined, noun: string): string => (n ? `${n} ${noun}${n > 1 ? "s" : ""}` : "");
  const parts = [
    game,
    count(players?.length, "faction"),
    count(modules?.length, "module"),
    count(Object.keys(rulings ?? {}).length, "ruling"),
  ];
  return parts.filter(Boolean).join(" · ") || "Set your table";
}

function followTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void =>
    void (document.documentElement.dataset.theme = theme.value || (dark.matches ? "dark" : "light"));
  dark.addEventListener("change", apply);
  theme.watch(apply);
}

function followLink(): unknown {
  return isLink(location.hash) && Promise.all([openLink(location.hash), show("ask")]);
}

async function openChosenFile(chooser: HTMLInputElement): Promise<void> {
  const file = chooser.files?.[0];
  if (file) await show((await openFile(file)) ? "board" : "ask");
  chooser.value = "";
}

addEventListener("unhandledrejection", ({ reason }) => tell(messageOf(reason)));
start();
followTheme();
table.watch(() => fill(byId("table-summary"), describeTable()));
for (const each of document.querySelectorAll<HTMLElement>("button[data-screen]"))
  each.addEventListener("click", () => void show(each.dataset.screen ?? ""));
const chooser = byId("file") as HTMLInputElement;
chooser.addEventListener("change", () => void openChosenFile(chooser));
byId("open").addEventListener("click", () => chooser.click());
byId("stop").addEventListener("click", () => stop("Stopped."));
addEventListener("hashchange", followLink);
if (!followLink()) void show("ask");
