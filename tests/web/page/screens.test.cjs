const assert = require("node:assert/strict");
const { visit } = require("../visit.cjs");

visit("a battle is fought without typing, and its totals follow", async ({ page, go, pick, tap, shows, verdict }) => {
  await go("Battle");
  await pick("Aggressor", "harkonnen");
  await pick("Defender", "atreides");
  await pick("Harkonnen leader", "feyd-rautha");
  await pick("Atreides leader", "duncan-idaho");
  await pick("Harkonnen dial", "3");
  await pick("Atreides dial", "7");
  await shows(".total", "Harkonnen9Wins");
  await tap("Atreides dial: more");
  await shows(".total", "Atreides10Wins");
  await pick("Harkonnen weapon", "crysknife");
  await shows(".total", /^Atreides8$/);
  await pick("Atreides forces there", "5");
  await verdict("Illegal");
  await pick("Atreides forces there", "9");
  await page.getByRole("checkbox", { name: "Atreides calls traitor" }).click();
  await verdict("Feyd-Rautha is a traitor");
});

visit("a territory is tapped, filled, and moved from", async ({ page, go, pick, tap, shows, verdict, ask }) => {
  const place = (id) => page.locator(`#places [data-place="${id}"]`);
  const reached = () => page.locator(".reached").evaluateAll((all) => all.map((shape) => shape.dataset.place).sort());
  await go("Board");
  await place("tueks-sietch").click();
  await pick("Add forces", "guild");
  await tap("Spacing Guild forces here: more");
  await tap("Spacing Guild forces here: more");
  await shows('g[data-place="tueks-sietch"]', "3");
  await tap("Where can they go?");
  await shows(".panel", "can move from");
  const territories = new Set((await reached()).map((id) => id.split("/")[0]));
  assert.deepEqual([...territories], ["false-wall-south", "pasty-mesa", "south-mesa"]);
  await place("pasty-mesa/6").dispatchEvent("click");
  await verdict(/Legal.*moves 3 forces from Tuek's Sietch to Pasty Mesa/);
  await shows('g[data-place="pasty-mesa/6"]', "3");
  await pick("Storm", "6");
  await verdict(/Illegal.*storm/);
  await go("Ask");
  await ask("Guild moves 4 from Tuek's Sietch to South Mesa");
  await verdict(/Illegal.*3/);
});

visit("a game in a file becomes the board", async ({ open, shows, unfold }) => {
  await open("storm: 6\nboard: {carthag: {forces: {harkonnen: 6}}}\n");
  await shows('g[data-place="carthag"]', "6");
  await unfold("The position as a table");
  await shows("tr", "CarthagHarkonnen 6");
});

visit("sheets, the Karama table and the open points are browsed", async ({ page, go, shows, unfold }) => {
  await go("Browse");
  await unfold("Fremen");
  await shows(".leaders li", "7Stilgar");
  await page.getByRole("radio", { name: "Karama" }).click();
  await shows("#screen", "A Karama does");
  await unfold("Bene Gesserit");
  await shows("summary", "Voice");
  await page.getByRole("radio", { name: "Open points" }).click();
  await page.getByRole("searchbox").fill("terror-interrupts-turn");
  await shows("#screen [role=status]", /^1 of/);
  await unfold("Terror token");
  await page.locator(".option input:not(:checked)").click();
  await shows("#table-summary", "1 ruling");
});

visit("the libraries' notices travel with the page", async ({ go, shows, unfold }) => {
  await go("Table");
  await unfold("notices");
  for (const words of ["Kirill Simonov", "Petri Lehtinen", "Emscripten Authors", "Rich Felker", "LESSER GENERAL"])
    await shows("pre", words);
});

visit(
  "elite forces are picked, and a battle's own forces leave the board alone",
  async ({ go, pick, verdict, shows, tap }) => {
    await go("Board");
    await pick("Place", "carthag");
    await pick("Add forces", "guild");
    await shows('g[data-place="carthag"]', "1");
    await go("Battle");
    await pick("Aggressor", "emperor");
    await pick("Emperor sardaukar", "2");
    await pick("Emperor spice", "2");
    await pick("Emperor dial", "4");
    await verdict(/Legal.*Emperor beats/);
    await pick("Emperor dial", "5");
    await verdict("Illegal");
    await go("Board");
    await tap("Storm: more");
    await shows(".trail", "storm");
    await tap("Clear the board");
    await shows('g[data-place="carthag"]', "1");
  },
);
