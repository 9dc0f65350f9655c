/** The command line under node: gives the module this process's words, environment and files. */
import { readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import create from "mentat-module";
import { connect } from "./system";

const EXIT_ERROR = 2;

async function main(): Promise<void> {
  const module = new WebAssembly.Module(readFileSync(join(__dirname, "mentat.wasm")));
  const instance = await create({
    thisProgram: "mentat",
    instantiateWasm(imports, done) {
      done(new WebAssembly.Instance(module, imports));
      return {};
    },
    preRun: [({ ENV }) => Object.assign(ENV, process.env)],
    onExit: (status) => process.exit(status),
    quit(_status, reason) {
      throw reason;
    },
  });
  connect(instance);
  instance.callMain(process.argv.slice(2));
}

// Node's own status for a crash is 1, which would read as an illegal verdict.
main().catch((failure: unknown) => {
  writeSync(2, `error: ${String(failure)}\n`);
  process.exit(EXIT_ERROR);
});
