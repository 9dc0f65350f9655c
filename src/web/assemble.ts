/** Writes the page as one file. Usage: assemble FOLDER GZIPPED_MODULE VERSION, where FOLDER holds its bundled parts. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const [folder = "", module = "", version = ""] = process.argv.slice(2);
const part = (name: string): string => readFileSync(join(folder, name), "utf8");
const allowed = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** One character past ASCII would have the browser widen the whole megabyte as it decodes the page. */
const inAscii = (html: string): string => html.replace(/\P{ASCII}/gu, (char) => `&#${char.codePointAt(0)};`);

const script = part("main.js");
const style = part("style.css");
const parts: Record<string, string> = {
  script,
  style,
  version,
  worker: part("worker.js"),
  module: readFileSync(module, "base64"),
  notices: inAscii(part("NOTICES").replaceAll("&", "&amp;").replaceAll("<", "&lt;")),
  policy:
    `default-src 'none'; script-src ${allowed(script)} 'wasm-unsafe-eval'; style-src ${allowed(style)}; ` +
    "worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'",
};

const page = inAscii(readFileSync("src/web/page/page.html", "utf8"));
process.stdout.write(page.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""));
