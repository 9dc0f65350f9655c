/** What this table plays, which is remembered, and the board that it has set up, which lasts for the visit. */
import { tell } from "./dom";
import type { Position } from "./json";

/** These are keys of a position. What is left out is not stated. */
export interface Table {
  game?: string;
  players?: string[];
  modules?: string[];
  rulings?: Record<string, string>;
}

const TABLE_KEYS = ["game", "players", "modules", "rulings"];

/** A value that is kept in the browser where that is allowed, and that tells the page when it changes. */
class Kept<Value> extends EventTarget {
  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
    public value: Value,
  ) {
    super();
    try {
      this.value = (JSON.parse(storage().getItem(key) ?? "null") as Value | null) ?? value;
    } catch {
      // Nothing is kept where storage is forbidden; set() says so.
    }
  }

  set(value: Value): void {
    this.value = value;
    try {
      this.storage().setItem(this.key, JSON.stringify(value));
    } catch {
      tell("This browser keeps nothing, so that lasts only until the page is closed.");
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Calls `listener` now, and after each change. */
  watch(listener: () => unknown): void {
    this.addEventListener("change", listener);
    listener();
  }
}

export const table = new Kept<Table>(() => localStorage, "mentat.table", {});
export const theme = new Kept<string>(() => localStorage, "mentat.theme", "");
export const board = new Kept<Position>(() => sessionStorage, "mentat.board", {});

/** The position that a new question is asked in. A game that was opened from a file has its own settings. */
export function setting(withoutPieces = false): string {
  const rulings = { ...table.value.rulings, ...(board.value.rulings as Table["rulings"]) };
  return JSON.stringify({ ...table.value, ...board.value, rulings, ...(withoutPieces && { board: {} }) });
}

/** Takes the pieces of a position, and leaves behind any settings that the board did not have already. */
export function keepPieces(position: Position): void {
  const kept = Object.entries(position).filter(([key]) => !TABLE_KEYS.includes(key) || key in board.value);
  board.set(Object.fromEntries(kept));
}

export function setHouseRuling(ruling: string, reading: string | undefined): void {
  const others = Object.entries(table.value.rulings ?? {}).filter(([id]) => id !== ruling);
  table.set({ ...table.value, rulings: Object.fromEntries(reading ? [...others, [ruling, reading]] : others) });
}
