/** The answer to a question about the rules: the best entry, and the next best folded beneath it. */
import { fold } from "../controls";
import { type Child, h } from "../dom";
import { entryBody, entryTitle } from "../entries";
import type { Entry } from "../json";
import { card, section } from "./card";

const WORDS = { rule: "Rule", ruling: "Open point", overview: "Overview" };

export function lookupCard([best, ...others]: Entry[], karamaFirst: boolean): Child {
  if (!best) {
    const advice = "Try other words, or say who does what: a faction, an action and a place.";
    return card("error", "No answer", "No rule or ruling answers that.", h("section", {}, h("p", {}, advice)));
  }
  const mended = Object.entries(best.corrected ?? {}).map(([typed, read]) => `“${typed}” was read as “${read}”. `);
  const next = others.map((entry) => fold(entryTitle(entry), () => entryBody(entry)));
  return card(
    "rule",
    WORDS[best.kind],
    entryTitle(best),
    h("section", {}, mended.length > 0 && h("p", { class: "hint" }, mended), entryBody(best, karamaFirst)),
    next.length > 0 && [section("Or did you want"), h("div", { class: "rows" }, next)],
  );
}
