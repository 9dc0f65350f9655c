/** The parts of the command line's JSON that the page reads. `mentat schema verdict` has the whole. */

export type Kind = "legal" | "illegal" | "pending" | "error";
export type Mark = "key" | "headline" | "routine";

export interface Named {
  id: string;
  name: string;
}

export interface Step {
  text: string;
  rules: string[];
  mark?: Mark;
}

export interface Outcome {
  verdict: Kind;
  summary: string;
}

export interface Assumption {
  text: string;
  mark: Mark;
  alternative?: Outcome & { text: string; fact: string };
}

export interface Consultation {
  id: string;
  reading: string;
  decisive: boolean;
  alternatives: (Outcome & { reading: string; differs: boolean })[];
}

export interface Pending extends Step {
  key: string;
  options: unknown[];
  labels: string[];
  sentences: string[];
  open_ended: boolean;
}

export interface Fault {
  help: string | null;
  file: string | null;
  line: number | null;
  column: number | null;
  length: number | null;
}

export interface Verdict extends Outcome {
  title?: string;
  note?: string;
  understood?: string;
  steps: Step[];
  violations: Step[];
  warnings: Step[];
  pending?: Pending;
  action_index?: number;
  suggestion?: { text: string; sentence: string };
  rulings: Consultation[];
  assumptions: Assumption[];
  changed?: { subject: string; text: string }[];
  totals?: Record<string, number>;
  result?: { winner?: string | null };
  citations: Record<string, { title: string; best_source: string }>;
  error?: Fault;
}

export interface Source {
  title: string;
  at?: string;
  via?: string;
}

export interface Rule {
  id: string;
  title: string;
  text: string;
  karama?: string | null;
  karama_stops?: string | null;
  advanced?: boolean;
  best_source?: string;
  sources?: Source[];
}

export interface Ruling {
  id: string;
  question: string;
  gap: string;
  default: string;
  basis: string;
  status: "open" | "designer" | "print";
  readings: { id: string; text: string }[];
  sources: Source[];
}

export interface Leader extends Named {
  faction: string | null;
  strength: number | null;
}

export interface Overview {
  kind: string;
  title: string;
  text: string;
  leaders?: Leader[];
  rules?: Rule[];
  factions?: (Named & { rules: Rule[] })[];
  steps?: Named[];
  borders?: Named[];
  stopped_by?: Named[];
  stops?: Named[];
}

export type Entry = { overview?: Overview; corrected?: Record<string, string> } & (
  ({ kind: "rule" | "overview" } & Rule) | ({ kind: "ruling" } & Ruling)
);

export interface Faction extends Named {
  forces: number;
  elite: number;
  elite_name: string | null;
  colour: string;
}

export interface Card extends Named {
  slots: string[];
}

export interface Group {
  regular?: number;
  elite?: number;
  advisors?: number;
}

export interface Place {
  forces?: Record<string, Group>;
  spice?: number;
  terror?: string[];
  ambassador?: string;
}

export interface Position {
  storm?: number;
  board?: Record<string, Place>;
  [key: string]: unknown;
}

export interface Menu {
  by: string;
  move?: { from: string; most: Group; to: string[] }[];
  why_none: { move?: string };
}
