/** Rules, rulings and overviews, as they look wherever they are shown. */
import { choice, fold, group } from "./controls";
import { type Child, h } from "./dom";
import { lines } from "./engine";
import type { Entry, Named, Overview, Rule, Ruling, Source } from "./json";
import { setHouseRuling, table } from "./table";

export async function lookUp(words: string, most: number): Promise<Entry[]> {
  return lines<Entry>("rule", ["-n", String(most), "--", words]);
}

function sources(all: Source[] = []): Child {
  const item = ({ title, at, via }: Source): HTMLElement =>
    h("li", {}, title, at && `, ${at}`, via && " (second hand)");
  return all.length > 0 && h("ul", { class: "sources", "aria-label": "Sources" }, all.map(item));
}

function labelled(label: string, text: string | null | undefined): Child {
  return text && h("p", {}, h("b", {}, `${label} `), text);
}

function ruleBody(rule: Rule, karamaFirst = false): Child {
  const parts = [h("p", {}, rule.text), labelled("Karama.", rule.karama)];
  return [karamaFirst ? parts.reverse() : parts, sources(rule.sources)];
}

/** A row that opens to a rule's text and sources. */
export function ruleFold(id: string, summary: Child): HTMLElement {
  return fold(summary, async () => (await lookUp(id, 1)).map((rule) => rule.kind === "rule" && ruleBody(rule)));
}

let rulingsShown = 0;

/** Choosing a reading here makes it the house ruling. */
export function rulingBody(ruling: Ruling): Child {
  const name = `reading ${++rulingsShown}`;
  const chosen = table.value.rulings?.[ruling.id] ?? ruling.default;
  const readings = ruling.readings.map(({ id, text }) => {
    const usual = id === ruling.default;
    const content = [text, usual && h("small", {}, "The default")];
    return choice("option", name, content, id === chosen, () => setHouseRuling(ruling.id, usual ? undefined : id));
  });
  return [
    h("p", {}, ruling.gap),
    group("stack", "How your table plays it", readings),
    labelled("Why the default.", ruling.basis),
    sources(ruling.sources),
  ];
}

function ruleRows(rules: Rule[], detail: (rule: Rule) => string | null | undefined, clamp = false): HTMLElement {
  const row = (rule: Rule): HTMLElement =>
    ruleFold(rule.id, [
      h("b", {}, rule.title),
      rule.advanced && h("em", { class: "tag" }, "Advanced"),
      h("small", { class: clamp && "clamped" }, detail(rule)),
    ]);
  return h("div", { class: "rows" }, rules.map(row));
}

export function karamaRows(rules: Rule[]): HTMLElement {
  return ruleRows(rules, (rule) => rule.karama);
}

export function overviewBody(overview: Overview): Child {
  const listed = (label: string, things?: Named[]): Child =>
    labelled(label, things?.map(({ name }) => name).join(", "));
  const { text, leaders, steps, rules, factions } = overview;
  return [
    text && h("p", {}, text),
    listed("Borders:", overview.borders),
    listed("Stopped by:", overview.stopped_by),
    listed("Stops:", overview.stops),
    leaders &&
      h(
        "ul",
        { class: "leaders", "aria-label": "Leaders" },
        leaders.map(({ name, strength }) => h("li", {}, h("b", {}, String(strength ?? "–")), name)),
      ),
    steps &&
      h(
        "ol",
        {},
        steps.map(({ name }) => h("li", {}, name)),
      ),
    rules && ruleRows(rules, (rule) => rule.text, true),
    factions &&
      h(
        "div",
        { class: "rows" },
        factions.map((faction) => fold(h("b", {}, faction.name), () => karamaRows(faction.rules))),
      ),
  ];
}

export function entryTitle(entry: Entry): string {
  return entry.overview?.title ?? (entry.kind === "ruling" ? entry.question : entry.title);
}

export function entryBody(entry: Entry, karamaFirst = false): Child {
  if (entry.kind === "ruling") return rulingBody(entry);
  const overview = entry.overview && overviewBody(entry.overview);
  return [overview, entry.kind === "rule" ? ruleBody(entry, karamaFirst) : sources(entry.sources)];
}
