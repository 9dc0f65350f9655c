/** The one answer on show, which the Ask, Battle and Board screens share. */
import type { Dispute } from "../dispute";
import { byId, type Child, fill, h, latestOnly, messageOf } from "../dom";
import type { Verdict } from "../json";
import { table } from "../table";
import { notice } from "./card";
import { refusal } from "./refusal";
import { keepInAddress } from "./share";
import { verdictCard } from "./verdict";

export interface Judged {
  dispute: Dispute;
  verdict: Verdict;
}

interface Answer {
  card: Child;
  judged?: Judged;
}

let judged: Judged | undefined;
const listeners: (() => unknown)[] = [];
const whenLatest = latestOnly();

export function onShow(): Judged | undefined {
  return judged;
}

/** The dispute on show, unless it was refused. */
export function current(): Judged | undefined {
  return judged?.verdict.error ? undefined : judged;
}

export function onAnswer(listener: () => unknown): void {
  listeners.push(listener);
}

export async function answerTo(dispute: Dispute, known?: Verdict): Promise<Answer> {
  const verdict = known ?? (await dispute.judge());
  const last = dispute.taps.at(-1);
  if (last?.sentence) last.label = verdict.understood;
  const card = verdict.error ? refusal(dispute, verdict, judge) : await verdictCard(dispute, verdict, judge);
  return { card, judged: { dispute, verdict } };
}

/** Shows an answer once it is ready, or why there is none. */
export function present(work: Promise<Answer>): Promise<void> {
  const answer = work.catch((failure: unknown): Answer => ({ card: notice("error", "No answer", messageOf(failure)) }));
  return whenLatest(answer, (ready) => {
    judged = ready.judged;
    fill(byId("answer"), ready.card);
    fill(byId("spoken"), h("p", {}, byId("answer").querySelector("header")?.textContent));
    for (const listener of listeners) listener();
    // That is more work for the judge, which can wait until the answer has been drawn.
    requestAnimationFrame(() => setTimeout(() => void keepInAddress(current()?.dispute)));
  });
}

export function judge(dispute: Dispute): Promise<void> {
  return present(answerTo(dispute));
}

export function clear(): Promise<void> {
  return present(Promise.resolve({ card: [] }));
}

table.addEventListener("change", () => {
  if (judged) void judge(judged.dispute.again());
});
