/** The command line, as the page calls it. */
import { byId } from "./dom";
import type { Input, Output, Request } from "./protocol";

const PATIENCE_MS = 600;
const MOST_REMEMBERED = 100;

let worker: Worker | undefined;
let slow: ReturnType<typeof setTimeout> | undefined;
const waiting: ((reply: Output | Error) => void)[] = [];
const remembered = new Map<string, Promise<Output>>();

/** Offers a way out once the oldest command has kept the user waiting. */
function watch(): void {
  clearTimeout(slow);
  byId("busy").hidden = true;
  if (waiting.length) slow = setTimeout(() => (byId("busy").hidden = false), PATIENCE_MS);
}

/** Ends whatever is running. The next command starts a new worker. */
export function stop(why: string): void {
  worker?.terminate();
  worker = undefined;
  remembered.clear();
  for (const answer of waiting.splice(0)) answer(new Error(why));
  watch();
}

export function start(): Worker {
  if (worker) return worker;
  worker = new Worker(URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" })));
  worker.postMessage(byId("module").textContent);
  worker.onerror = () => stop("The judge could not start in this browser.");
  worker.onmessage = ({ data }: MessageEvent<Output | Error>) => {
    waiting.shift()?.(data);
    watch();
  };
  return worker;
}

function send(request: Request): Promise<Output> {
  return new Promise((resolve, reject) => {
    start().postMessage(request);
    waiting.push((reply) => (reply instanceof Error ? reject(reply) : resolve(reply)));
    if (waiting.length === 1) watch();
  });
}

/** No command that the page gives is random, so an answer can be used again. */
export function run(words: string[], input: Input = ""): Promise<Output> {
  if (typeof input !== "string") return send({ words, input });
  const key = JSON.stringify([words, input]);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const output = remembered.get(key) ?? send({ words, input });
  remembered.set(key, output);
  return output;
}

/** What a command prints. It is a failure if it prints nothing but a complaint. */
export async function text(words: string[], input?: Input): Promise<string> {
  const output = await run(words, input);
  if (output.status === 2 && !output.out) throw new Error(output.err.split("\n")[0]?.replace(/^error: /, ""));
  return output.out;
}

export function parseLines<Line>(printed: string): Line[] {
  return printed.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
}

export async function lines<Line>(command: string, words: string[], input?: Input): Promise<Line[]> {
  return parseLines(await text([command, "--json", ...words], input));
}

export async function line<Line>(command: string, words: string[], input?: Input): Promise<Line> {
  const [first, ...more] = await lines<Line>(command, words, input);
  if (more.length) throw new Error(`That holds ${more.length + 1} cases, and the page opens one at a time.`);
  if (!first) throw new Error("That holds no case.");
  return first;
}
