/** A case that could not be read: why, and which words. */
import type { Dispute } from "../dispute";
import { type Child, h, prose } from "../dom";
import type { Fault, Verdict } from "../json";
import { CASE_FILE } from "../protocol";
import { outcomeCard } from "./card";
import { type Go, trail } from "./trail";

/** The judge counts columns in characters, from 1. */
function marked(sentence: string, column: number, length: number): HTMLElement {
  const letters = Array.from(sentence);
  const part = (from: number, to?: number): string => letters.slice(from, to).join("");
  const [from, to] = [column - 1, column - 1 + length];
  return h("blockquote", {}, part(0, from), h("mark", {}, part(from, to)), part(to));
}

function whereabouts(dispute: Dispute, { file, line, column, length }: Fault): Child {
  if (file === CASE_FILE)
    return dispute.opened && !dispute.taps.length && h("p", {}, `It is on line ${line} of the case.`);
  const sentence = dispute.taps.find((tap) => tap.sentence && !tap.label)?.sentence;
  return sentence && column !== null && marked(sentence, column, length ?? 1);
}

export function refusal(dispute: Dispute, verdict: Verdict, go: Go): Child {
  const fault = verdict.error;
  const advice = fault && [whereabouts(dispute, fault), fault.help && h("p", {}, prose(fault.help))];
  return [trail(dispute, verdict, go), outcomeCard(verdict, [], h("section", {}, advice))];
}
