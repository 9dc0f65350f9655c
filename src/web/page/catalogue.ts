/** The game's names and figures, asked for once. */
import { lines } from "./engine";
import type { Card, Faction, Leader, Named } from "./json";

export type Name = Named & { kind: string };

export interface Catalogue {
  factions: Faction[];
  leaders: Leader[];
  cards: Card[];
  names: Name[];
}

let loaded: Catalogue | undefined;

export async function catalogue(): Promise<Catalogue> {
  loaded ??= {
    factions: await lines("list", ["factions"]),
    leaders: await lines("list", ["leaders"]),
    cards: await lines("list", ["cards"]),
    names: await lines("list", ["names"]),
  };
  return loaded;
}

export function namesOf({ names }: Catalogue, kind: string): Name[] {
  return names.filter((name) => name.kind === kind && name.id !== "unknown");
}
