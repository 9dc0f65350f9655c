// Times the page with the processor slowed four times. Usage: bench.cjs ROUNDS
//
// Chromium slows only a page's own thread, so the worker's share of each wait is multiplied here instead.
const { statSync } = require("node:fs");
const { ADDRESS, FILE, PHONE, fragmentOf, launch } = require("./browser.cjs");

const SLOWDOWN = 4;
const LINK = ADDRESS + fragmentOf("storm: 11\naction: {do: ship, by: emperor, to: carthag, forces: 5}\n");
const LATER = [
  "Emperor ships 4 to Arrakeen",
  "Hark attacks with Feyd, dial 3; Atreides has Duncan, dial 7",
  "Harkonnen has 7 spice and ships 4 to the Basin",
  "Atreides ships 2 to Carthag, where Moritani has Robbery",
  "Fremen move 3 from Sietch Tabr to the Great Flat",
];

/** Runs in the page: notes when each answer has been laid out, on a clock that the worker shares. */
function watchAnswers() {
  window.now = () => performance.timeOrigin + performance.now();
  const next = () => (window.answered = new Promise((resolve) => (window.resolve = resolve)));
  window.next = next;
  next();
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.id === "answer" && target.offsetHeight)) window.resolve(window.now());
  }).observe(document, { childList: true, subtree: true });
}

async function slowed(page, from, to) {
  const spans = await page
    .workers()[0]
    .evaluate(() =>
      performance
        .getEntriesByType("measure")
        .map(({ startTime, duration }) => [performance.timeOrigin + startTime, duration]),
    );
  const busy = spans.reduce(
    (sum, [start, length]) => sum + Math.max(0, Math.min(start + length, to) - Math.max(start, from)),
    0,
  );
  return to - from + (SLOWDOWN - 1) * busy;
}

async function round(browser) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(watchAnswers);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.goto(LINK);
  const first = await slowed(
    page,
    ...(await page.evaluate(async () => [performance.timeOrigin, await window.answered])),
  );
  const later = [];
  for (const sentence of LATER) {
    // As long as the quickest typist would take.
    await page.waitForTimeout(300);
    const span = await page.evaluate(async (text) => {
      const box = document.querySelector("#screen textarea");
      box.value = text;
      const [answered, start] = [window.next(), window.now()];
      box.form.requestSubmit();
      return [start, await answered];
    }, sentence);
    later.push(await slowed(page, ...span));
  }
  await page.close();
  return { first, later };
}

function withinBudget(name, times, budget) {
  const sorted = times.toSorted((a, b) => a - b);
  const [least, median] = [sorted[0], sorted[sorted.length >> 1]].map(Math.round);
  console.log(`${name.padEnd(32)}${median} ms (least ${least}), budget ${budget}${median > budget ? "  OVER" : ""}`);
  return median <= budget;
}

async function main() {
  const browser = await launch();
  const rounds = [];
  while (rounds.length < Number(process.argv[2])) rounds.push(await round(browser));
  await browser.close();
  console.log(`The page, ${statSync(FILE).size} bytes, with the processor slowed ${SLOWDOWN} times`);
  const held = [
    withinBudget(
      "first verdict, from opening",
      rounds.map(({ first }) => first),
      500,
    ),
    withinBudget(
      "a later verdict",
      rounds.flatMap(({ later }) => later),
      50,
    ),
  ];
  process.exitCode = held.includes(false) ? 1 : 0;
}

main();
