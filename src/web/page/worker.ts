/** Runs the command line, away from the page's thread. Each command gets a new instance of the module. */
import create, { type Instance } from "mentat-module";
import { CASE_FILE, type Output, type Request } from "./protocol";

async function compile(packed: string): Promise<WebAssembly.Module> {
  const digits = atob(packed);
  const bytes = new Uint8Array(digits.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = digits.charCodeAt(i);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  performance.measure("start");
  return module;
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

async function execute(module: WebAssembly.Module, words: string[], input: string | Uint8Array): Promise<Output> {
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
  instance.FS.writeFile(CASE_FILE, input);
  const [out, err] = [capture(instance, 1), capture(instance, 2)];
  try {
    instance.callMain(words);
  } catch (failure) {
    // Leaving by exit() is also a throw.
    if (Number.isNaN(status)) throw failure;
  }
  return { status, out: out(), err: err() };
}

let compiled: Promise<WebAssembly.Module>;
let queue = Promise.resolve();

/** The first message is the module. The rest are commands, answered in order. */
onmessage = ({ data }: MessageEvent<string | Request>) => {
  if (typeof data === "string") {
    compiled = compile(data);
    return;
  }
  queue = queue
    .then(async () => {
      const module = await compiled;
      const start = performance.now();
      const output = await execute(module, data.words, data.input);
      performance.measure("command", { start });
      postMessage(output);
    })
    .catch((failure: unknown) => postMessage(new Error(`The judge failed: ${String(failure)}`)));
};
