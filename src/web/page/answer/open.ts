/** Opening a file or a link. */
import { Dispute } from "../dispute";
import { line } from "../engine";
import type { Position } from "../json";
import { caseIn, LARGEST_CASE } from "../link";
import { CASE_FILE } from "../protocol";
import { board } from "../table";
import { answerTo, clear, present } from "./answer";

export function openLink(link: string): Promise<void> {
  return present(caseIn(link).then((contents) => answerTo(Dispute.from(contents))));
}

/** A file with no action is a game in progress, and becomes the board. Returns whether it was one. */
export async function openFile(file: File): Promise<boolean> {
  if (file.size > LARGEST_CASE) {
    await present(Promise.reject(new Error("That file is too large: a case is at most 1 MiB.")));
    return false;
  }
  const contents = new Uint8Array(await file.arrayBuffer());
  const answer = answerTo(Dispute.from(contents));
  await present(answer);
  const refused = (await answer.catch(() => undefined))?.judged?.verdict.summary;
  if (refused !== "the case has no action to judge") return false;
  board.set(await line<Position>("show", [CASE_FILE], contents));
  await clear();
  return true;
}
