/** The controls that state what lies in one place. */
import { type Catalogue, namesOf } from "../catalogue";
import { button, field, picker, stepper, swatch } from "../controls";
import { type Child, h } from "../dom";
import type { Faction, Group, Place } from "../json";
import { table } from "../table";

const MOST_SPICE = 30;

export interface PlaceActions {
  /** `key` is within the place, and no value withdraws it. */
  state(key: string, value: unknown): unknown;
  showReach(faction: Faction): unknown;
}

function forcesRow(faction: Faction, group: Group, actions: PlaceActions): HTMLElement {
  const count = (label: string, kind: keyof Group, most: number): HTMLElement =>
    stepper(label, `${faction.name} ${label.toLowerCase()} here`, { most }, group[kind] ?? 0, (value) =>
      actions.state(`forces.${faction.id}.${kind}`, value),
    );
  const reach = button("small", "Where can they go?", () => actions.showReach(faction));
  return h(
    "div",
    { class: "forces" },
    h("h2", {}, swatch(faction), faction.name),
    reach,
    count("Forces", "regular", faction.forces - faction.elite),
    faction.elite_name && count(faction.elite_name, "elite", faction.elite),
    faction.id === "bene-gesserit" && table.value.game !== "basic" && count("Advisors", "advisors", faction.forces),
  );
}

export function placeFields(facts: Place, names: Catalogue, actions: PlaceActions): Child {
  const playing = (id: string): boolean => table.value.players?.includes(id) ?? true;
  const absent = names.factions.filter(({ id }) => !facts.forces?.[id] && playing(id));
  const add = picker("Add forces", [{ id: "", name: "Choose…" }, ...absent], "", (id) =>
    actions.state(`forces.${id}.regular`, 1),
  );
  const token = (label: string, kind: string, value = ""): HTMLElement =>
    field(
      label,
      picker(label, [{ id: "", name: "None" }, ...names.names.filter((name) => name.kind === kind)], value, (id) =>
        actions.state(kind, id || undefined),
      ),
    );
  return [
    names.factions.map((faction) => {
      const group = facts.forces?.[faction.id];
      return group && forcesRow(faction, group, actions);
    }),
    h(
      "div",
      { class: "pairs" },
      field("Add forces", add),
      stepper("Spice", "Spice here", { most: MOST_SPICE }, facts.spice ?? 0, (value) => actions.state("spice", value)),
      playing("moritani") && token("Terror token", "terror", facts.terror?.[0]),
      playing("ecaz") && token("Ambassador", "ambassador", facts.ambassador),
    ),
  ];
}

export function placeName(names: Catalogue, place: string): string {
  return namesOf(names, "place").find(({ id }) => id === place)?.name ?? place;
}
