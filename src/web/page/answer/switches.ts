/** The rulings and assumptions that decide a verdict, each as a control that shows the other outcome. */
import { button, choice, group } from "../controls";
import type { Dispute } from "../dispute";
import { type Child, h, tell } from "../dom";
import { line } from "../engine";
import type { Assumption, Consultation, Ruling, Verdict } from "../json";
import { setHouseRuling, table } from "../table";
import { outcomeLine, section } from "./card";
import type { Go } from "./trail";

function assumptionSwitch(dispute: Dispute, verdict: Verdict, assumption: Assumption, go: Go): Child {
  const other = assumption.alternative;
  if (!other) return false;
  const made = dispute.taps.find((tap) => tap.contrary === assumption);
  const tap = { words: [`--set=${other.fact}`], label: other.text, contrary: assumption };
  const content = [h("b", {}, other.text), outcomeLine(made ? verdict : other)];
  return choice("switch", other.fact, content, Boolean(made), (on) =>
    go(on ? dispute.with(tap) : dispute.without(made)),
  );
}

async function rulingSwitch(dispute: Dispute, verdict: Verdict, consulted: Consultation, go: Go): Promise<Child> {
  const ruling = await line<Ruling>("rulings", [consulted.id]);
  const readings = ruling.readings.map(({ id, text }) => {
    const other = consulted.alternatives.find(({ reading }) => reading === id);
    const content = [
      h("span", { class: other && "clamped" }, text),
      (!other || other.differs) && outcomeLine(other ?? verdict),
      h("small", {}, id === ruling.default && "The default. ", other && !other.differs && "It ends the same way."),
    ];
    const tap = { id: ruling.id, words: [`--ruling=${ruling.id}=${id}`], label: "Another reading is chosen." };
    return choice("option", ruling.id, content, !other, () => go(dispute.with(tap)));
  });
  const adopt = (): void => {
    setHouseRuling(ruling.id, consulted.reading);
    tell("Remembered as a house ruling.");
  };
  const isHouse = consulted.reading === (table.value.rulings?.[ruling.id] ?? ruling.default);
  return group("stack", ruling.question, readings, !isHouse && button("small", "Make this our house ruling", adopt));
}

export async function switches(dispute: Dispute, verdict: Verdict, go: Go): Promise<Child> {
  const assumptions = [...dispute.taps.flatMap((tap) => tap.contrary ?? []), ...verdict.assumptions];
  const facts = assumptions
    .filter((each) => each.alternative)
    .map((each) => assumptionSwitch(dispute, verdict, each, go));
  const rulings = verdict.rulings.filter(({ id, decisive }) => decisive || dispute.taps.some((tap) => tap.id === id));
  const readings = await Promise.all(rulings.map((consulted) => rulingSwitch(dispute, verdict, consulted, go)));
  return [
    facts.length > 0 && section("But if", facts),
    readings.length > 0 && section("Where the rules are open", readings),
  ];
}
