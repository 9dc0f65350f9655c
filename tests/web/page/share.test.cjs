const assert = require("node:assert/strict");
const { readFileSync, statSync } = require("node:fs");
const { test } = require("node:test");
const { FILE, fragmentOf } = require("../browser.cjs");
const { mentat, visit } = require("../visit.cjs");

const SHIPMENT = "action: {do: ship, by: emperor, to: carthag, forces: 5}\n";
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const remembered = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

test("the page is at most 1.5 MB", () => assert.ok(statSync(FILE).size <= 1_500_000));

visit("a link reopens the same verdict, by its own settings", async ({ page, ask, verdict, tap, shows, load, go }) => {
  await ask("Atreides ships 2 to Carthag, where Moritani has Robbery");
  await page.getByRole("radio", { name: /only once the entrant has finished/ }).click();
  await verdict("Legal");
  await tap("Copy link");
  await shows("#toast", "copied");
  const link = new URL(await copied(page));

  await go("Table");
  for (const name of ["Fremen", "Emperor"]) await page.getByRole("checkbox", { name }).click();
  const before = await remembered(page);
  await load(link.hash);
  await verdict(/Legal.*Atreides ships 2 forces to Carthag/);
  await shows(".trail", /Its note: .*Robbery/);
  await go("Board");
  await page.getByRole("button", { name: "Storm: more" }).click();
  await shows(".trail", "storm");
  assert.equal(await remembered(page), before);
  await go("Ask");
  await ask("Fremen ships 2 to the Great Flat");
  await verdict(/Legal.*Great Flat/);
});

visit("the Markdown and the saved case are the command line's", async ({ page, ask, verdict, tap, shows, open }) => {
  await ask("Emperor has 12 spice and ships 5 to Carthag");
  await verdict("Legal");
  await tap("Copy text");
  await shows("#toast", "copied");
  assert.match(await copied(page), /\*\*LEGAL\*\*.*Carthag/);
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Save case")]);
  const file = readFileSync(await download.path());
  assert.equal(JSON.parse(mentat(file, "judge", "-", "--json")).position.factions.emperor.spice, 7);
  await open(file.toString().replace("spice: 12", "spice: 4"));
  await verdict(/Illegal.*only 4/);
});

visit("a file is read as the command line reads it, or is refused with the cause", async ({ open, verdict, shows }) => {
  await open(Buffer.from(`\ufefftitle: Café\r\n${SHIPMENT}`, "utf16le"));
  await shows(".trail", "Café");
  await open(`storm: 4\nboard: {arakeen: {spice: 2}}\n${SHIPMENT}`);
  await shows("#answer", /arakeen.*line 2.*arrakeen/s);
  await open(`${SHIPMENT}---\n${SHIPMENT}`);
  await verdict("2 cases");
  await open("");
  await verdict(/no case/i);
  await open("#".repeat(2 << 20));
  await verdict("too large");
});

visit("a broken or oversized link gets a clear message", async ({ load, verdict }) => {
  for (const [fragment, message] of [
    [fragmentOf(SHIPMENT).slice(0, -6), "link is broken"],
    ["#case=%%%", "link is broken"],
    ["#case=", "link is broken"],
    [`#case=${"A".repeat(100_000)}`, "too large"],
    [fragmentOf(" ".repeat(40 << 20)), "too large"],
  ]) {
    await load(fragment);
    await verdict(message);
  }
});

visit("users' text stays text", async ({ page, load, ask, go, shows }) => {
  const MARKUP = "</title></svg><img id=planted src=x onerror=alert(1)>";
  await load(fragmentOf(`title: "${MARKUP}"\nnote: "${MARKUP}"\n${SHIPMENT}`));
  await shows(".trail", MARKUP);
  await go("Board");
  await page.locator("#places").waitFor();
  assert.equal(await page.locator("#planted").count(), 0);
  await go("Ask");
  await ask(`Emperor ships 5 to Carthag <b>bold</b>`);
  await shows("blockquote", "<b>bold</b>");
});

visit("the policy lets no other script run", async ({ page }, faults) => {
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran;
  });
  assert.equal(ran, undefined);
  await page.waitForFunction(() => true);
  assert.match(faults.splice(0).join(), /Content Security Policy/);
});

visit("long work leaves the page alive, and can be stopped", async ({ page, ask, verdict, tap }) => {
  await ask("stilgar");
  await verdict("Stilgar");
  await page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await ask("Emperor ships 5 to Carthag");
  await tap("Stop");
  await verdict("Stopped");
  await ask("Emperor ships 4 to Carthag");
  await verdict("Legal");
});
