/** Building elements. Text only ever becomes a text node, so nothing that a user wrote is read as markup. */

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | boolean | undefined | (() => unknown)>;

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

function nodesOf(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? nodesOf(child) : child ? [child] : []));
}

/** A function listens for the event of that name; `false` and `undefined` leave an attribute out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodesOf(children));
  return element;
}

/** Replaces the children. Focus goes back to the control of the same `name`, or else to `fallback`. */
export function fill(parent: Element, children: Child, fallback = "[tabindex='-1']"): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodesOf([children]));
  if (!focused) return;
  const name = CSS.escape(focused.getAttribute("name") ?? "");
  const same = `[name="${name}"]:not([type=radio]), [name="${name}"]:checked`;
  (parent.querySelector<HTMLElement>(same) ?? parent.querySelector<HTMLElement>(fallback))?.focus({
    preventScroll: true,
  });
}

export function icon(name: string): SVGElement {
  const SVG = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(SVG, "svg");
  picture.classList.add("icon");
  picture.ariaHidden = "true";
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
}

/** The judge puts what was typed between backquotes. */
export function prose(text: string): Child[] {
  const sentence = text.charAt(0).toUpperCase() + text.slice(1);
  return sentence.split("`").map((part, i) => (i % 2 ? h("q", {}, part) : part));
}

let fading: ReturnType<typeof setTimeout> | undefined;

/** A passing message, which a screen reader also speaks. */
export function tell(message: string): void {
  const SHOWN_MS = 5000;
  fill(byId("toast"), h("p", {}, prose(message)));
  clearTimeout(fading);
  fading = setTimeout(() => fill(byId("toast"), []), SHOWN_MS);
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

/** Returns a function that runs work, and hands on its result only if none was started after it. */
export function latestOnly(): <Result>(work: Promise<Result>, use: (result: Result) => void) => Promise<void> {
  let started = 0;
  return async (work, use) => {
    const mine = ++started;
    const result = await work;
    if (mine === started) use(result);
  };
}
