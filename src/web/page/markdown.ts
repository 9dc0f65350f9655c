/** The Markdown that the judge prints for a position or a list of options: paragraphs, lists and tables. */
import { type Child, h } from "./dom";

function inline(text: string): Child[] {
  return text
    .split("**")
    .map((part) => part.replace(/\\(.)/g, "$1"))
    .map((part, i) => (i % 2 ? h("b", {}, part) : part));
}

function tableOf(rows: string[]): HTMLElement {
  const row = (tag: "th" | "td", text: string): HTMLElement =>
    h(
      "tr",
      {},
      text
        .slice(2, -2)
        .split(" | ")
        .map((cell) => h(tag, {}, inline(cell))),
    );
  return h(
    "table",
    {},
    rows.slice(0, 1).map((text) => row("th", text)),
    rows.slice(2).map((text) => row("td", text)),
  );
}

function blockOf(block: string): HTMLElement {
  const rows = block.split("\n");
  if (block.startsWith("| ")) return tableOf(rows);
  if (!block.startsWith("- ")) return h("p", {}, inline(block));
  return h(
    "ul",
    {},
    rows.map((row) => h("li", { class: row.startsWith(" ") && "inner" }, inline(row.replace(/^ *- /, "")))),
  );
}

export function markdown(text: string): HTMLElement {
  return h("div", { class: "printed" }, text.trim().split("\n\n").map(blockOf));
}
