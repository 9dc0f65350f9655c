const assert = require("node:assert/strict");
const { visit } = require("../visit.cjs");

const TIE = "Hark attacks with Feyd, dial 3; Atreides has Duncan, dial 7";
const TERROR = "Atreides ships 2 to Carthag, where Moritani has Robbery";

visit("a sentence gets a verdict, whose citation opens to the rule", async ({ ask, verdict, shows, unfold }) => {
  await ask("Emperor ships 5 to Carthag, storm is in 11");
  await verdict(/Illegal.*storm/);
  await shows(".trail", /Read as: .*Carthag/);
  await unfold("rulebook p");
  await shows(".cited .body", /storm.*Dune rulebook/s);
});

visit("every example is answered", async ({ page, tap }) => {
  const examples = await page.locator(".example").allInnerTexts();
  assert.ok(examples.length >= 3);
  for (const example of examples) {
    await tap(example);
    await page.locator("#answer article:not(.error)").waitFor();
    await tap("New question");
  }
});

visit("a question is looked up, in one word too, or is admitted to have no answer", async ({ ask, verdict, shows }) => {
  await ask("can a karama stop a terror token?");
  await verdict(/Rule.*Terror token/);
  await ask("new");
  await shows("#answer .badge", /Rule|Open point|No answer/);
  await ask("stilgar");
  await shows("#answer", "Strength 7");
  await ask("--help me bake xylophone muffins");
  await verdict(/No answer|No verdict/);
  await ask("where can the Guild ship with 3 spice?");
  await shows("#answer li", "Up to 6 forces");
});

visit("a refusal marks the words that were not understood", async ({ page, ask, verdict }) => {
  await ask("Emperor ships 5 to Carthag purple banana");
  await verdict("not understood");
  assert.equal(await page.locator("mark").innerText(), "purple banana");
});

visit("a name is completed", async ({ page, tap }) => {
  const box = page.getByRole("textbox", { name: "Ask" });
  await box.fill("Guild ships 2 to false wall s");
  await tap("False Wall South");
  assert.equal(await box.inputValue(), "Guild ships 2 to False Wall South ");
});

visit("a pending question is answered by a tap, and taken back", async ({ ask, verdict, tap }) => {
  await ask(TERROR);
  await verdict(/Pending.*Terror token/);
  await tap(/^(pass|do not|does not|leave)/i);
  await verdict(/Legal.*Atreides ships 2 forces to Carthag/);
  await tap("Back");
  await verdict("Pending");
});

visit("a case is amended in words, and a refused amendment is taken back", async ({ ask, verdict, tap }) => {
  await ask(TIE);
  await verdict("Harkonnen beats Atreides");
  await ask("what if Atreides dials 8", "Change something");
  await verdict(/Atreides beats Harkonnen.*10 to 9/);
  await ask("purple banana", "Change something");
  await verdict("No verdict");
  await tap("Back");
  await verdict("10 to 9");
});

visit("the nearest legal action is one tap away", async ({ ask, verdict, tap, unfold, shows }) => {
  await ask("Harkonnen has 7 spice and ships 4 to the Basin");
  await verdict("Illegal");
  await tap(/ships 3 forces/);
  await verdict(/Legal.*ships 3 forces/);
  await unfold("What changed");
  await shows(".steps li", /Harkonnen.*7 → 1/);
});

visit("a deciding assumption is a switch", async ({ page, ask, verdict }) => {
  await ask("Hark attacks with Feyd, dial 3; Atreides has Duncan, dial 7. Atreides has 7 forces in the Basin");
  await verdict("Legal");
  await page.getByRole("switch").first().click();
  await verdict("Illegal");
  await page.getByRole("switch", { checked: true }).click();
  await verdict(/^Legal/);
});

visit("a decisive ruling is switched, and kept as a house ruling", async ({ page, ask, verdict, tap, load }) => {
  await ask(TERROR);
  await verdict("Pending");
  await page.getByRole("radio", { name: /only once the entrant has finished/ }).click();
  await verdict("Legal");
  await tap("Make this our house ruling");
  await load();
  await ask(TERROR);
  await verdict("Legal");
});

visit("the table's game is remembered, and judged by", async ({ page, go, ask, verdict, load, shows, unfold }) => {
  await go("Table");
  await page.getByRole("radio", { name: "Advanced" }).click();
  for (const name of ["Emperor", "Spacing Guild", "Tech Tokens"]) await page.getByRole("checkbox", { name }).click();
  await load();
  await shows("#table-summary", /advanced · 2 factions · 1 module/i);
  await ask("Emperor ships 5 to Carthag");
  await verdict("Legal");
  await unfold("Every step");
  await shows("#answer", "5 spice to the Guild");
});
