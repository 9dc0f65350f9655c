/** One box for a dispute or a question. The judge says which it is. */
import { answerTo, clear, current, onAnswer, present } from "../answer/answer";
import { card, reveal } from "../answer/card";
import { lookupCard } from "../answer/lookup";
import { openLink } from "../answer/open";
import { sentenceForm } from "../answer/sentence";
import { button } from "../controls";
import { Dispute, said } from "../dispute";
import { byId, type Child, fill, h, icon } from "../dom";
import { parseLines, run, text } from "../engine";
import { lookUp } from "../entries";
import type { Menu, Verdict } from "../json";
import { isLink } from "../link";
import { markdown } from "../markdown";
import { CASE_FILE } from "../protocol";
import { board, setting } from "../table";

const EXAMPLES = [
  "Emperor ships 5 to Carthag, storm is in 11",
  "Hark attacks with Feyd, dial 3; Atreides has Duncan, dial 7",
  "Atreides ships 2 to Carthag, where Moritani has Robbery",
  "Can a Karama stop a Terror token?",
];
const MOST_ENTRIES = 3;

/** The browser compiles each part of the judge as it is first used, which can be done while the user types. */
function warmUp(): void {
  const battle = said("Guild attacks Fremen in Tuek's Sietch with Staban, dial 2; Fremen have Chani, dial 1");
  run([...battle.words, CASE_FILE, "--json"], "{}").catch(() => undefined);
}

async function answer(sentence: string): ReturnType<typeof answerTo> {
  const tap = said(sentence);
  // Given a file too, the judge answers only what is about a case. A single word would be taken for a command.
  const routed = sentence.includes(" ") ? (await run([...tap.words, CASE_FILE, "--json"], setting())).out : "";
  const [found] = parseLines<Verdict | Menu>(routed);
  if (!found) return { card: lookupCard(await lookUp(sentence, MOST_ENTRIES), /karama/i.test(sentence)) };
  if ("verdict" in found) return answerTo(Dispute.atTable(tap), found);
  const options = await text(["options", "--format=markdown", CASE_FILE, ...tap.words], setting());
  return { card: card("rule", "Options", "What may be done", h("section", {}, markdown(options))) };
}

async function ask(sentence: string): Promise<void> {
  await (isLink(sentence) ? openLink(sentence) : present(answer(sentence)));
  reveal();
}

export function askScreen(): Child {
  const { form, box } = sentenceForm("Ask about your game", "What happened, or what is the rule?", ask);
  box.addEventListener("input", warmUp, { once: true });
  const example = (sentence: string): HTMLElement =>
    h(
      "li",
      {},
      button("example", [sentence, icon("send")], () => ask((box.value = sentence))),
    );
  const examples = h("section", { class: "examples" }, h("h2", {}, "Try one"), h("ul", {}, EXAMPLES.map(example)));
  const again = button("small", "New question", async () => {
    box.value = "";
    await clear();
    box.focus();
  });
  const onBoard = h("span", {});
  const clearBoard = button("small", "Clear the board", () => board.set({}));
  board.watch(() => fill(onBoard, Object.keys(board.value).length > 0 && ["Asked on your board. ", clearBoard]));
  const screen = h(
    "div",
    { class: "ask" },
    h(
      "div",
      { class: "welcome" },
      h("h2", {}, "Settle it, and play on."),
      h("p", {}, "Say what happened at your game of Dune. You get the verdict, the reason, and where it is printed."),
    ),
    form,
    h("div", { class: "under hint" }, onBoard, again),
    examples,
  );
  const settle = (): void => {
    screen.classList.toggle("answered", byId("answer").hasChildNodes());
    // The box must not seem to have asked for an answer that came from elsewhere.
    if (current() && !current()?.dispute.taps[0]?.sentence && document.activeElement !== box) box.value = "";
  };
  onAnswer(settle);
  settle();
  if (isLink(location.hash)) screen.classList.add("answered");
  return screen;
}
