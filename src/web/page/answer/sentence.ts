/** A box for a sentence, which offers to finish the name that is being typed. */
import { catalogue, type Name } from "../catalogue";
import { fill, h, icon } from "../dom";

const MOST_OFFERS = 6;
const LONGEST_NAME_WORDS = 4;

/** The names that the end of the text could be the start of, and where that end begins. */
function offersFor(text: string, names: Name[]): { from: number; offers: string[] } {
  const spoken = new Set(names.filter(({ kind, id }) => kind !== "place" && id !== "unknown").map(({ name }) => name));
  for (const word of Array.from(text.matchAll(/\p{L}[\p{L}'-]*/gu)).slice(-LONGEST_NAME_WORDS)) {
    const typed = text.slice(word.index).toLowerCase();
    const begins = (name: string): boolean => name.toLowerCase().startsWith(typed);
    const found = Array.from(spoken).filter((name) => ` ${name}`.toLowerCase().includes(` ${typed}`));
    if (typed.length < 2 || typed.endsWith(" ") || !found.length) continue;
    const offers = [...found.filter(begins), ...found.filter((name) => !begins(name))];
    return { from: word.index, offers: offers.filter((name) => name.toLowerCase() !== typed).slice(0, MOST_OFFERS) };
  }
  return { from: 0, offers: [] };
}

export function sentenceForm(
  label: string,
  placeholder: string,
  submit: (sentence: string) => unknown,
): { form: HTMLFormElement; box: HTMLTextAreaElement } {
  const row = h("div", { class: "offers", role: "group", "aria-label": "Names" });
  const box = h("textarea", {
    rows: "1",
    "aria-label": label,
    placeholder,
    enterkeyhint: "go",
    spellcheck: "false",
    autocorrect: "off",
  });
  const send = h("button", { class: "primary", "aria-label": `${label}: send` }, icon("send"));
  const form = h("form", { class: "sentence" }, h("div", { class: "box" }, box, send), row);

  const offerNames = async (): Promise<void> => {
    const { names } = await catalogue();
    const caret = box.selectionStart;
    const { from, offers } = offersFor(box.value.slice(0, caret), names);
    const take = (name: string): void => {
      box.focus();
      box.setRangeText(`${name} `, from, caret, "end");
      fill(row, []);
    };
    fill(
      row,
      offers.map((name) => h("button", { type: "button", class: "small", click: () => take(name) }, name)),
    );
  };
  box.addEventListener("input", () => void offerNames());
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(row, []);
    const sentence = box.value.replace(/\s+/g, " ").trim();
    // A phone's keyboard would hide the answer.
    if (sentence && matchMedia("(pointer: coarse)").matches) box.blur();
    if (sentence) submit(sentence);
  });
  return { form, box };
}
