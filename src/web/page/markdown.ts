/** The Markdown that the judge prints for a position or a list of options: paragraphs, lists and tables. */
import { type Child, h } from "./dom";

function inline(text: string): Child[] {
  return text
    .split("**")
    .map((part) => part.replace(/\\(.)/g, "$1"))
    .map((part, i) => (i % 2 ? h("b", {}, part) : part));
}

/** The judge fences a table, and lines its columns up with the dashes under their headings. */
function tableOf([headings = "", dashes = "", ...rows]: string[]): HTMLElement {
  const starts = Array.from(dashes.matchAll(/-+/g), ({ index }) => index);
  const row = (tag: "th" | "td", text: string): HTMLElement =>
    h(
      "tr",
      {},
      starts.map((start, i) => h(tag, {}, text.slice(start, starts[i + 1]).trim())),
    );
  return h(
    "table",
    {},
    row("th", headings),
    rows.map((text) => row("td", text)),
  );
}

function blockOf(block: string): HTMLElement {
  const rows = block.split("\n");
  if (block.startsWith("```")) return h("div", { class: "scrolls", tabindex: "0" }, tableOf(rows.slice(1, -1)));
  if (!block.startsWith("- ")) return h("p", {}, inline(block.replace(/^#+ /, "")));
  return h(
    "ul",
    {},
    rows.map((row) => h("li", { class: row.startsWith(" ") && "inner" }, inline(row.replace(/^ *- /, "")))),
  );
}

export function markdown(text: string): HTMLElement {
  return h("div", { class: "printed" }, text.trim().split("\n\n").map(blockOf));
}
