/** Runs the command line, away from the page's thread. Each command gets a new instance of the module. */
import create, { type Instance } from "mentat-module";
import { CASE_FILE, type Output, type Request } from "./protocol";

/** The browser's own decoder is several times quicker, but only recent ones have it. */
function decode(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decode };
  if (fromBase64) return fromBase64(base64);
  const digits = atob(base64);
  return new Uint8Array(digits.length).map((_, i) => digits.charCodeAt(i));
}

async function compile(packed: string): Promise<WebAssembly.Module> {
  const unpacked = new Response(decode(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

function capture(instance: Instance, descriptor: number): () => string {
  const decoder = new TextDecoder();
  let text = "";
  const stream = instance.FS.getStream(descriptor);
  stream.tty = false;
  stream.stream_ops = {
    write(_stream, heap, offset, length) {
      text += decoder.decode(heap.subarray(offset, offset + length), { stream: true });
      return length;
    },
  };
  return () => text;
}

/** Sets up an instance, and returns the function that spends it on a command. */
async function prepare(module: WebAssembly.Module): Promise<(request: Request) => Output> {
  let status = NaN;
  const instance = await create({
    thisProgram: "mentat",
    instantiateWasm(imports, done) {
      done(new WebAssembly.Instance(module, imports));
      return {};
    },
    onExit: (code) => (status = code),
    quit(_status, reason) {
      throw reason;
    },
  });
  const [out, err] = [capture(instance, 1), capture(instance, 2)];
  return ({ words, input }) => {
    instance.FS.writeFile(CASE_FILE, input);
    try {
      instance.callMain(words);
    } catch (failure) {
      // Leaving by exit() is also a throw.
      if (Number.isNaN(status)) throw failure;
    }
    return { status, out: out(), err: err() };
  };
}

/** Most taps take one or two commands, whose instances are set up while nobody waits. */
const SPARES = 2;
const IDLE_MS = 100;

let compiled: Promise<WebAssembly.Module>;
let queue = Promise.resolve();
let idle: ReturnType<typeof setTimeout> | undefined;
const spares: ReturnType<typeof prepare>[] = [];

function restock(): void {
  while (spares.length < SPARES) spares.push(compiled.then(prepare));
}

async function answer(request: Request): Promise<void> {
  clearTimeout(idle);
  try {
    postMessage((await (spares.pop() ?? compiled.then(prepare)))(request));
  } catch (failure) {
    postMessage(new Error(`The judge failed: ${String(failure)}`));
  }
  idle = setTimeout(restock, IDLE_MS);
}

/** The first message is the module. The rest are commands, answered in order. */
onmessage = ({ data }: MessageEvent<string | Request>) => {
  if (typeof data === "string") compiled = compile(data);
  else queue = queue.then(() => answer(data));
};
