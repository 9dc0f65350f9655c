/** What has been said and tapped so far, with the way back. */
import { button } from "../controls";
import type { Dispute } from "../dispute";
import { type Child, h, icon } from "../dom";
import type { Verdict } from "../json";

export type Go = (dispute: Dispute) => Promise<void>;

export function trail(dispute: Dispute, verdict: Verdict, go: Go): Child {
  const labels = dispute.taps.flatMap(({ label }) => label ?? []);
  const opening = dispute.opened && [
    h("li", {}, h("b", {}, "Opened case. "), "It is judged by its own settings, not your table's."),
    verdict.title && h("li", {}, h("b", {}, "Its title: "), verdict.title),
    !labels.length && verdict.note && h("li", {}, h("b", {}, "Its note: "), verdict.note),
  ];
  const items = labels.map((label, i) =>
    h("li", {}, !i && dispute.taps[0]?.sentence && h("b", {}, "Read as: "), label),
  );
  const back =
    dispute.canGoBack && button("small", [icon("back"), "Back"], () => go(dispute.without(dispute.taps.at(-1))));
  return (opening || back || items.length > 0) && h("div", { class: "trail" }, h("ol", {}, opening, items), back);
}
