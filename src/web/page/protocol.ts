/** What passes between the page and its worker. */

/** Where a command finds its `input`. */
export const CASE_FILE = "case.yaml";

/** Bytes are for a file, so that the judge decodes it as it would on the command line. */
export type Input = string | Uint8Array;

export interface Request {
  words: string[];
  input: Input;
}

export interface Output {
  status: number;
  out: string;
  err: string;
}
