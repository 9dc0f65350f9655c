/** Controls that are large enough for a thumb, made of the browser's own so that they need no explaining. */
import { type Child, fill, h, icon } from "./dom";
import type { Faction, Named } from "./json";

export function button(style: string, content: Child, click: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", class: style, click }, content);
}

export function field(label: string, control: Child): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export type Options = (Named | { name: string; options: Named[] })[];

/** `name` is what a screen reader calls it, and is unique on its screen. */
export function picker(
  name: string,
  options: Options,
  value: string,
  pick: (id: string) => unknown,
): HTMLSelectElement {
  const render = (option: Options[number]): HTMLElement =>
    "options" in option
      ? h("optgroup", { label: option.name }, option.options.map(render))
      : h("option", { value: option.id, selected: option.id === value }, option.name);
  const select: HTMLSelectElement = h(
    "select",
    { name, "aria-label": name, change: () => pick(select.value) },
    options.map(render),
  );
  return select;
}

interface Scale {
  least?: number;
  most: number;
  halves?: boolean;
  /** What it shows while no number is stated; without this, there always is one. */
  blank?: string;
}

export function halves(value: number): string {
  return String(value).replace(/^0\.5|\.5/, "½");
}

/** A list of numbers, between buttons that go down and up by one. */
export function stepper(
  label: string,
  name: string,
  scale: Scale,
  value: number | undefined,
  pick: (value: number | undefined) => unknown,
): HTMLElement {
  const least = scale.least ?? 0;
  const most = Math.max(scale.most, value ?? 0);
  const options: Named[] = scale.blank ? [{ id: "", name: scale.blank }] : [];
  for (let n = least; n <= most; n += scale.halves ? 0.5 : 1) options.push({ id: String(n), name: halves(n) });
  const report = (id: string): unknown => pick(id ? Number(id) : undefined);
  const select = picker(name, options, String(value ?? ""), report);
  const step = (word: string, by: number): HTMLElement => {
    const click = (): void => {
      const next = Number(select.value) + by;
      select.value = next < least && scale.blank ? "" : String(Math.max(least, Math.min(most, next)));
      report(select.value);
    };
    const called = `${name}: ${word}`;
    return h("button", { type: "button", name: called, "aria-label": called, click }, icon(word));
  };
  const row = h("div", { class: "stepper" }, step("less", -1), select, step("more", 1));
  return h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, label), row);
}

/** A checkbox or a radio button with its label. `style` says how it looks. */
export function choice(
  style: "switch" | "chip" | "option" | "segment",
  name: string,
  content: Child,
  checked: boolean,
  change: (checked: boolean) => unknown,
): HTMLElement {
  const type = style === "option" || style === "segment" ? "radio" : "checkbox";
  const input = h("input", { type, name, checked, role: style === "switch" && style });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: style }, input, h("span", {}, content));
}

export function group(style: string, legend: Child, ...children: Child[]): HTMLElement {
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: style }, children));
}

export function segments(legend: string, options: Named[], value: string, pick: (id: string) => unknown): HTMLElement {
  const radios = options.map(({ id, name }) => choice("segment", legend, name, id === value, () => pick(id)));
  return group("segments", legend, radios);
}

/** A row that opens. Its contents are made when it first does. */
export function fold(summary: Child, contents: () => Child | Promise<Child>): HTMLDetailsElement {
  const body = h("div", { class: "body" });
  const toggle = async (): Promise<void> => {
    if (!body.hasChildNodes()) fill(body, await contents());
  };
  return h("details", { toggle }, h("summary", {}, h("span", {}, summary), icon("open")), body);
}

export function swatch(faction: Faction): HTMLElement {
  const dot = h("i", { class: "swatch" });
  dot.style.background = faction.colour;
  return dot;
}
