// Times the page as on a processor four times slower. Usage: bench.cjs ROUNDS
//
// Chromium's own throttle does not slow a worker. So this traces the page, adds up the processor time of its
// threads as if they ran one after another, and multiplies that. Waiting for a core does not count.
const { statSync } = require("node:fs");
const { ADDRESS, FILE, PHONE, fragmentOf, launch } = require("./browser.cjs");

const SLOWDOWN = 4;
const TYPING_MS = 500;
const LINK = ADDRESS + fragmentOf("storm: 11\naction: {do: ship, by: emperor, to: carthag, forces: 5}\n");
const LATER = [
  "Emperor ships 4 to Arrakeen",
  "Hark attacks with Feyd, dial 3; Atreides has Duncan, dial 7",
  "Harkonnen has 7 spice and ships 4 to the Basin",
  "Atreides ships 2 to Carthag, where Moritani has Robbery",
  "Fremen move 3 from Sietch Tabr to the Great Flat",
];

/** Runs in the page, and marks the trace as each answer has been laid out. */
function watchAnswers() {
  window.expect = () => (window.answered = new Promise((resolve) => (window.resolve = resolve)));
  window.expect();
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.id === "answer" && target.offsetHeight)) return;
    performance.mark("answered");
    window.resolve();
  }).observe(document, { childList: true, subtree: true });
}

async function visit(page) {
  await page.addInitScript(watchAnswers);
  await page.goto(LINK);
  await page.evaluate(() => window.answered);
  for (const sentence of LATER) {
    await page.locator("#screen textarea").fill(sentence);
    await page.waitForTimeout(TYPING_MS);
    await page.evaluate(() => {
      window.expect();
      setTimeout(() => {
        performance.mark("asked");
        document.querySelector("#screen form").requestSubmit();
      });
      return window.answered;
    });
  }
}

/** By its own clock, which stands still while it waits. */
function millisecondsOf(thread, events, from, to) {
  const own = events.filter(({ tid, ts, dur, tts }) => tid === thread && tts && ts + (dur ?? 0) > from && ts < to);
  const ends = own.map(({ tts, tdur }) => tts + (tdur ?? 0));
  return own.length && (Math.max(...ends) - Math.min(...own.map(({ tts }) => tts))) / 1000;
}

/** The first wait is from opening, and includes the pool that compiles the module. Later that only optimises. */
function waitsIn(events) {
  const named = (name) => events.filter((event) => event.name === name).sort((a, b) => a.ts - b.ts);
  const [asked, answered] = [named("asked"), named("answered")];
  const opened = named("navigationStart").find(({ args }) => args.data.documentLoaderURL === LINK);
  const threads = named("thread_name").filter(({ pid }) => pid === opened.pid);
  return [opened, ...asked].map(({ ts }, i) => {
    const waitedFor = threads.filter(({ args }) =>
      (i ? /RendererMain|DedicatedWorker/ : /RendererMain|Worker/).test(args.name),
    );
    const times = waitedFor.map(({ tid }) => millisecondsOf(tid, events, ts, answered[i].ts));
    return SLOWDOWN * times.reduce((sum, time) => sum + time);
  });
}

async function round(browser) {
  const page = await browser.newPage(PHONE);
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await visit(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  return waitsIn(traceEvents);
}

function withinBudget(name, times, budget) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, most] = [sorted[sorted.length >> 1], sorted.at(-1)].map(Math.round);
  console.log(`${name.padEnd(32)}${median} ms (at most ${most}), budget ${budget}${median > budget ? "  OVER" : ""}`);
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
      rounds.map(([first]) => first),
      500,
    ),
    withinBudget(
      "a later verdict",
      rounds.flatMap(([, ...later]) => later),
      50,
    ),
  ];
  process.exitCode = held.includes(false) ? 1 : 0;
}

main();
