/** Node has no flock(), so a file is locked by another beside it, which names the process that holds it. */
import { readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

const PAUSE_MS = 10;
const PAUSES_BEFORE_NOTE = 300;

export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
}

function codeOf(failure: unknown): string | undefined {
  return (failure as NodeJS.ErrnoException).code;
}

function claim(lock: string): boolean {
  try {
    writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (failure) {
    if (codeOf(failure) === "EEXIST") return false;
    throw failure;
  }
}

function isAbandoned(lock: string): boolean {
  try {
    const [pid, host] = readFileSync(lock, "utf8").split(" ");
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (failure) {
    return codeOf(failure) === "ESRCH";
  }
}

/** Under a second lock, or two that wait could each remove it, and one of them the other's new one. */
function removeIfAbandoned(lock: string): void {
  if (!isAbandoned(lock) || !claim(`${lock}2`)) return;
  if (isAbandoned(lock)) rmSync(lock);
  rmSync(`${lock}2`);
}

/** Waits for whoever holds the file, and returns a function that lets it go. */
export function lockFile(path: string): () => void {
  const lock = join(dirname(path), `.${basename(path)}.lock`);
  for (let pauses = 0; !claim(lock); pauses++) {
    if (pauses === PAUSES_BEFORE_NOTE)
      writeSync(2, `note: waiting for another mentat; if none is running, delete ${lock}\n`);
    removeIfAbandoned(lock);
    pause();
  }
  return () => rmSync(lock, { force: true });
}
