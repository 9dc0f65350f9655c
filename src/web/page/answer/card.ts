/** The frame of an answer. Its kind is told by a word and a shape as well as by colour. */
import { byId, type Child, h, icon, prose } from "../dom";
import type { Kind, Outcome } from "../json";

const WORDS: Record<Kind, string> = { legal: "Legal", illegal: "Illegal", pending: "Pending", error: "No verdict" };

type Style = Kind | "rule";

function badge(style: Style, word: string): HTMLElement {
  return h("span", { class: `badge ${style}` }, icon(style), word, h("span", { class: "unseen" }, ". "));
}

export function card(style: Style, word: string, headline: Child, ...children: Child[]): HTMLElement {
  const header = h("header", {}, badge(style, word), h("h2", { tabindex: "-1" }, headline));
  return h("article", { class: `card answer ${style}` }, header, children);
}

export function outcomeCard({ verdict, summary }: Outcome, marks: Child, ...children: Child[]): HTMLElement {
  return card(verdict, WORDS[verdict], [prose(summary), marks], children);
}

export function notice(style: Style, word: string, message: string): HTMLElement {
  return card(style, word, prose(message));
}

/** Another way that a case could end, in a line. */
export function outcomeLine({ verdict, summary }: Outcome): HTMLElement {
  return h("span", { class: "outcome" }, badge(verdict, WORDS[verdict]), " ", summary);
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return h("section", {}, h("h3", {}, heading), children);
}

/** Brings the top of the answer into view, and gives it the focus if what had that is gone. */
export function reveal(): void {
  const answer = byId("answer");
  const top = answer.getBoundingClientRect().top;
  if (top < 0 || top > innerHeight / 2) answer.scrollIntoView();
  if (!(document.activeElement as HTMLElement).offsetParent) answer.querySelector("h2")?.focus({ preventScroll: true });
}
