const assert = require("node:assert/strict");
const axe = require("axe-core");
const { DESKTOP, PHONE } = require("../browser.cjs");
const { visit } = require("../visit.cjs");

async function audit(page) {
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

async function everyScreen({ page, ask, verdict, go, pick, shows, unfold }) {
  await page.evaluate(axe.source);
  await audit(page);
  for (const [sentence, answer] of [
    ["Atreides ships 2 to Carthag, where Moritani has Robbery", "Pending"],
    ["Harkonnen has 7 spice and ships 4 to the Basin", "Illegal"],
    ["Emperor ships 5 to Carthag purple banana", "No verdict"],
    ["can a karama stop a terror token", "Rule"],
  ]) {
    await ask(sentence);
    await verdict(answer);
    await audit(page);
  }
  await go("Battle");
  await pick("Atreides dial", "2");
  await verdict("Legal");
  await audit(page);
  await go("Board");
  await pick("Place", "carthag");
  await pick("Add forces", "atreides");
  await shows(".forces", "Atreides");
  await audit(page);
  await go("Browse");
  await unfold("Emperor");
  await shows(".leaders", "Bashar");
  await audit(page);
  await go("Table");
  await page.getByRole("checkbox", { name: "Fremen" }).click();
  await audit(page);
}

visit("axe-core passes every screen on a phone, in the light theme", everyScreen, { ...PHONE, colorScheme: "light" });
visit("axe-core passes every screen on a desktop, in the dark theme", everyScreen, { ...DESKTOP, colorScheme: "dark" });

visit(
  "a dispute is settled by keyboard, and spoken",
  async ({ page, verdict, shows }) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const tabTo = async (name) => {
      for (let presses = 0; !name.test(await focused()); presses++) {
        assert.ok(presses < 20, `${name} cannot be reached`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(/^Ask a/);
    await page.keyboard.type("Atreides ships 2 to Carthag, where Moritani has Robbery\n");
    await shows("#spoken", /^Pending\. /);
    await tabTo(/^(pass|do not|does not|leave)/i);
    await page.keyboard.press("Enter");
    await verdict("Legal");
    assert.match(await focused(), /^Atreides ships 2/);
  },
  DESKTOP,
);

visit(
  "the theme follows the system until one is chosen",
  async ({ page, go, load }) => {
    const theme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    assert.equal(await theme(), "dark");
    await go("Table");
    await page.getByRole("radio", { name: "Light" }).click();
    await load();
    assert.equal(await theme(), "light");
  },
  { ...PHONE, colorScheme: "dark" },
);
