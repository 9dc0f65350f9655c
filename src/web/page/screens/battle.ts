/** Two Battle Plans side by side, judged again at every change. */
import { judge, onAnswer, onShow } from "../answer/answer";
import { outcomeLine } from "../answer/card";
import { type Catalogue, catalogue, namesOf } from "../catalogue";
import { button, choice, field, halves, type Options, picker, stepper, swatch } from "../controls";
import { Dispute, type Tap } from "../dispute";
import { type Child, fill, h } from "../dom";
import type { Faction, Leader, Named, Verdict } from "../json";
import { table } from "../table";

const MOST_DIALED = 30;
/** Forces must stand somewhere, and this is where the judge puts a battle that has no place. */
const ORDINARY_PLACE = "basin";
const NONE: Named = { id: "", name: "None" };

interface Side {
  faction: Faction;
  plan: { leader?: string; dial?: number; spice?: number; weapon?: string; defense?: string; kwisatz_haderach?: true };
  forces: { regular?: number; elite?: number };
  callsTraitor?: boolean;
}

function sideOf(faction: Faction, { leaders }: Catalogue): Side {
  return {
    faction,
    plan: { leader: leaders.find((leader) => leader.faction === faction.id)?.id, dial: 0 },
    forces: {},
  };
}

function statesForces(sides: Side[]): boolean {
  return sides.some(({ forces }) => (forces.regular ?? forces.elite) !== undefined);
}

function tapOf(sides: Side[], place: string): Tap {
  const stated = (prefix: string, values: object): string[] =>
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined || value === "" ? [] : `${prefix}${key}=${value}`,
    );
  const plans = sides.flatMap(({ faction: { id }, plan, forces, callsTraitor }) => [
    ...stated(`plans.${id}.`, plan),
    ...stated(`--set=board.${place}.forces.${id}.`, forces),
    ...(callsTraitor ? [`--choose=${id}.traitor=call`] : []),
  ]);
  const words = ["battle", ...stated("", { aggressor: sides[0]?.faction.id, in: place }), ...plans];
  return { words, ownForces: statesForces(sides) };
}

function leaderOptions(faction: Faction, names: Catalogue): Options {
  const option = ({ id, name, strength }: Leader): Named => ({
    id,
    name: strength === null ? name : `${strength} · ${name}`,
  });
  const own = names.leaders.filter((leader) => leader.faction === faction.id);
  const discless = namesOf(names, "leader").filter(({ id }) => !names.leaders.some((leader) => leader.id === id));
  const others = names.leaders.filter((leader) => !own.includes(leader));
  return [...own.map(option), ...discless, NONE, { name: "Other leaders", options: others.map(option) }];
}

function planFields(side: Side, names: Catalogue, changed: () => void): Child[] {
  const { faction, plan, forces } = side;
  const set = (target: object, key: string) => (value: unknown) => {
    Object.assign(target, { [key]: value });
    changed();
  };
  const called = (label: string): string => `${faction.name} ${label.toLowerCase()}`;
  const pick = (label: string, key: "leader" | "weapon" | "defense", options: Options): HTMLElement =>
    field(label, picker(called(label), options, plan[key] ?? "", set(plan, key)));
  const cards = (slot: string): Options => [NONE, ...names.cards.filter(({ slots }) => slots.includes(slot))];
  const count = (label: string, key: "regular" | "elite", most: number): HTMLElement =>
    stepper(label, called(label), { most, blank: "–" }, forces[key], set(forces, key));
  const flag = (label: string, on: boolean | undefined, change: (on: unknown) => void): HTMLElement =>
    choice("chip", called(label), [h("span", { class: "unseen" }, `${faction.name} `), label], on ?? false, (now) =>
      change(now || undefined),
    );
  const mayBeAdvanced = table.value.game !== "basic";
  return [
    pick("Leader", "leader", leaderOptions(faction, names)),
    stepper("Dial", called("Dial"), { most: MOST_DIALED, halves: true }, plan.dial, set(plan, "dial")),
    pick("Weapon", "weapon", cards("weapon")),
    pick("Defense", "defense", cards("defense")),
    mayBeAdvanced &&
      stepper("Spice", called("Spice"), { most: faction.forces, blank: "–" }, plan.spice, set(plan, "spice")),
    count("Forces there", "regular", faction.forces - faction.elite),
    faction.elite_name && count(faction.elite_name, "elite", faction.elite),
    flag("Calls traitor", side.callsTraitor, set(side, "callsTraitor")),
    mayBeAdvanced &&
      faction.id === "atreides" &&
      flag("Kwisatz Haderach", plan.kwisatz_haderach, set(plan, "kwisatz_haderach")),
  ];
}

function total({ faction }: Side, verdict: Verdict | undefined): HTMLElement {
  const value = verdict?.totals?.[faction.id];
  const wins = verdict?.result?.winner === faction.id;
  return h(
    "p",
    { class: wins ? "total wins" : "total" },
    h("span", {}, swatch(faction), faction.name),
    h("b", {}, value === undefined ? "–" : halves(value)),
    wins && h("em", { class: "tag" }, "Wins"),
  );
}

export async function battleScreen(): Promise<Child> {
  const names = await catalogue();
  const atTable = (): Faction[] => {
    const playing = names.factions.filter(({ id }) => table.value.players?.includes(id));
    return playing.length > 1 ? playing : names.factions;
  };
  const [totals, plans] = [h("div", { class: "score card" }), h("div", { class: "plans" })];
  let sides: Side[] = [];
  let tap: Tap | undefined;

  const changed = (): void => {
    if (statesForces(sides)) where.value ||= ORDINARY_PLACE;
    tap = tapOf(sides, where.value);
    void judge(Dispute.atTable(tap));
  };
  const where = picker("Where", [{ id: "", name: "Not stated" }, ...namesOf(names, "territory")], "", changed);
  const column = (side: Side, i: number): HTMLElement => {
    const role = i ? "Defender" : "Aggressor";
    const choose = (id: string): void => {
      const faction = names.factions.find((each) => each.id === id) ?? side.faction;
      sides = sides[1 - i]?.faction === faction ? sides.toReversed() : sides.with(i, sideOf(faction, names));
      fill(plans, sides.map(column));
      changed();
    };
    const fields = [field(role, picker(role, atTable(), side.faction.id, choose)), planFields(side, names, changed)];
    return h("section", { class: "card plan", "aria-label": `${role}'s plan` }, fields);
  };
  table.watch(() => {
    if (!sides.length || sides.some(({ faction }) => !atTable().includes(faction)))
      sides = atTable()
        .slice(0, 2)
        .map((faction) => sideOf(faction, names));
    fill(plans, sides.map(column));
  });
  const keepScore = (): void => {
    const judged = onShow();
    const verdict = judged && judged.dispute.taps[0] === tap ? judged.verdict : undefined;
    fill(totals, [
      sides.map((side) => total(side, verdict)),
      verdict ? outcomeLine(verdict) : button("small", "Judge these plans", changed),
    ]);
  };
  onAnswer(keepScore);
  table.watch(keepScore);
  return h("div", { class: "stack" }, totals, plans, field("Where", where));
}
