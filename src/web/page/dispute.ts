/** A case, and the taps that have amended it. The judge does all the amending, by `--format case`. */
import { line, run, text } from "./engine";
import type { Assumption, Verdict } from "./json";
import { CASE_FILE, type Input } from "./protocol";
import { setting } from "./table";

export interface Tap {
  /** What the command line would be given. */
  words: string[];
  /** What it means. A sentence has none until the judge says what it understood. */
  label?: string;
  sentence?: string;
  /** A later tap with the same id takes its place. */
  id?: string;
  /** The assumption that it turns round. */
  contrary?: Assumption;
  /** It states the forces itself, so that those on the table's board are left out. */
  ownForces?: boolean;
}

export function said(sentence: string): Tap {
  // The space keeps one word from being taken for a file, and a dash for an option.
  return { sentence, words: [`${sentence.replace(/^-/, "–")} `] };
}

export class Dispute {
  private constructor(
    readonly start: Input,
    readonly taps: readonly Tap[],
    /** It came from a file or a link, and so takes nothing from this table's settings. */
    readonly opened: boolean,
  ) {}

  static atTable(tap: Tap): Dispute {
    return new Dispute(setting(tap.ownForces), [tap], false);
  }

  static from(contents: Input): Dispute {
    return new Dispute(contents, [], true);
  }

  /** Its pieces are not those of the table's board, which must then be left as it is. */
  get standsApart(): boolean {
    return this.opened || Boolean(this.taps[0]?.ownForces);
  }

  get canGoBack(): boolean {
    return this.taps.length > (this.opened ? 0 : 1);
  }

  with(tap: Tap): Dispute {
    return new Dispute(this.start, [...this.taps.filter(({ id }) => !id || id !== tap.id), tap], this.opened);
  }

  without(tap: Tap | undefined): Dispute {
    return new Dispute(
      this.start,
      this.taps.filter((other) => other !== tap),
      this.opened,
    );
  }

  /** The same taps, after the table's settings have changed. */
  again(): Dispute {
    return this.opened ? this : new Dispute(setting(this.taps[0]?.ownForces), this.taps, false);
  }

  /** The words for the last tap, and the case before it; or for an earlier one that can no longer be read. */
  private async last(): Promise<[string[], Input]> {
    let input = this.start;
    for (const tap of this.taps) {
      const words = [CASE_FILE, ...tap.words];
      const amended = tap !== this.taps.at(-1) && (await run(["judge", "--format=case", ...words], input));
      if (!amended || amended.status) return [words, input];
      input = amended.out;
    }
    return [[CASE_FILE], input];
  }

  async judge(): Promise<Verdict> {
    return line<Verdict>("judge", ...(await this.last()));
  }

  async print(...flags: string[]): Promise<string> {
    const [words, input] = await this.last();
    return text(["judge", ...flags, ...words], input);
  }

  /** The whole case as a file, with a note of how it came about. */
  async file(): Promise<string> {
    const opening = this.opened ? (await line<Verdict>("judge", [CASE_FILE], this.start)).note : "";
    const note = [opening, ...this.taps.map((tap) => tap.label)].filter(Boolean).join(" ");
    return this.print("--format=case", `--set=note=${JSON.stringify(note)}`);
  }
}
