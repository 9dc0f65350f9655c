/** A verdict: the answer first, then the way on, what decided it, and the rest folded away. */
import { button, fold } from "../controls";
import { type Dispute, said } from "../dispute";
import { type Child, h, icon } from "../dom";
import { ruleFold } from "../entries";
import type { Pending, Step, Verdict } from "../json";
import { outcomeCard, reveal, section } from "./card";
import { sentenceForm } from "./sentence";
import { shareBar } from "./share";
import { switches } from "./switches";
import { type Go, trail } from "./trail";

/** Numbers the rules in the order that they are cited, and then lists them. */
class Footnotes {
  private readonly cited: string[] = [];

  constructor(private readonly verdict: Verdict) {}

  marks(steps: Step[]): Child {
    const rules = new Set(steps.flatMap((step) => step.rules));
    const numbers = Array.from(rules, (rule) => this.cited.indexOf(rule) + 1 || this.cited.push(rule));
    return rules.size > 0 && h("sup", {}, h("span", { class: "unseen" }, " Rule "), numbers.join(", "));
  }

  list(steps: Step[]): HTMLElement {
    return h(
      "ul",
      { class: "steps" },
      steps.map((step) => h("li", {}, step.text, this.marks([step]))),
    );
  }

  rows(): Child {
    const row = (rule: string, i: number): HTMLElement => {
      const citation = this.verdict.citations[rule];
      return ruleFold(rule, [
        h("i", { class: "number" }, String(i + 1)),
        citation?.title,
        h("small", {}, citation?.best_source),
      ]);
    };
    return this.cited.length > 0 && h("div", { class: "rows cited" }, this.cited.map(row));
  }
}

function answers(dispute: Dispute, verdict: Verdict, pending: Pending, go: Go): HTMLElement {
  const key = `${verdict.action_index}:${pending.key}`;
  const buttons = pending.labels.map((label, i) => {
    const words = [`--choose=${key}=${JSON.stringify(pending.options[i])}`];
    return button("primary", label, () => go(dispute.with({ words, label: pending.sentences[i] ?? label })));
  });
  const more =
    pending.open_ended && h("p", { class: "hint" }, "These are examples. Any other answer can be typed below.");
  return h("section", {}, h("div", { class: "answers", role: "group", "aria-label": "Answers" }, buttons), more);
}

function nearest(dispute: Dispute, { suggestion, action_index }: Verdict, go: Go): Child {
  if (!suggestion) return false;
  const { text, sentence } = suggestion;
  return section(
    "The nearest legal action",
    h("p", {}, text),
    // A sentence would take the place of the actions before this one too.
    !action_index && button("wide", sentence, () => go(dispute.with(said(sentence)))),
  );
}

function changes({ changed = [] }: Verdict): Child {
  const item = ({ subject, text }: (typeof changed)[number]): HTMLElement =>
    h("li", {}, h("b", {}, subject), " ", text);
  return changed.length > 0 && fold("What changed", () => h("ul", { class: "steps" }, changed.map(item)));
}

function inFull(verdict: Verdict): HTMLElement {
  const everyStep = (): Child => {
    const notes = new Footnotes(verdict);
    return [notes.list(verdict.steps), notes.rows()];
  };
  const assumed = (): Child =>
    h(
      "ul",
      { class: "steps" },
      verdict.assumptions.map(({ text }) => h("li", {}, text)),
    );
  return h(
    "div",
    { class: "rows more" },
    changes(verdict),
    verdict.steps.length > 0 && fold(`Every step (${verdict.steps.length})`, everyStep),
    verdict.assumptions.length > 0 && fold(`All that was assumed (${verdict.assumptions.length})`, assumed),
  );
}

export async function verdictCard(dispute: Dispute, verdict: Verdict, go: Go): Promise<Child> {
  const { pending, violations, steps, warnings } = verdict;
  const notes = new Footnotes(verdict);
  const answered = pending
    ? [pending]
    : violations.length
      ? violations.slice(0, 1)
      : steps.filter(({ mark }) => mark === "headline");
  const reasons = violations.length ? violations.slice(1) : pending ? [] : steps.filter(({ mark }) => mark === "key");
  const assumed = verdict.assumptions.filter(({ mark, alternative }) => mark === "key" && !alternative);
  const caveat = verdict.rulings.some(({ decisive }) => decisive)
    ? "Another reading of the rules would change this. See below."
    : verdict.assumptions.some(({ alternative }) => alternative) && "This turns on an assumption. See below.";
  const body = outcomeCard(
    verdict,
    notes.marks(answered),
    caveat && h("p", { class: "warning" }, icon("pending"), caveat),
    warnings.map((warning) =>
      h("p", { class: "warning" }, icon("error"), h("span", {}, warning.text, notes.marks([warning]))),
    ),
    pending && answers(dispute, verdict, pending, go),
    reasons.length > 0 && section(violations.length ? "Also" : "What decided it", notes.list(reasons)),
    nearest(dispute, verdict, go),
    await switches(dispute, verdict, go),
    assumed.length > 0 &&
      h("section", { class: "hint" }, h("b", {}, "Assumed. "), assumed.map(({ text }) => text).join(" ")),
    notes.rows(),
    inFull(verdict),
  );
  const whatIf = sentenceForm("Change something", "What if…", (sentence) =>
    go(dispute.with(said(sentence))).then(reveal),
  );
  return [trail(dispute, verdict, go), body, whatIf.form, shareBar(dispute)];
}
