// One visit to the page for each test. It fails the test if the page errs, breaks its policy or uses the network.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { join } = require("node:path");
const { after, test } = require("node:test");
const { ADDRESS, PHONE, launch } = require("./browser.cjs");

let browser;
after(async () => (await browser)?.close());

function helpersFor(page) {
  /** Waits until the element's text matches. */
  const shows = async (selector, text) => {
    const found = page.locator(selector).filter({ hasText: text }).first();
    await found
      .waitFor()
      .catch(async () => assert.fail(`no ${text} in: ${await page.locator(selector).allInnerTexts()}`));
  };
  return {
    page,
    shows,
    verdict: (text) => shows("#answer article > header", text),
    tap: (name) => page.getByRole("button", { name }).first().click(),
    pick: (name, value) => page.getByRole("combobox", { name, exact: true }).selectOption(value),
    unfold: (text) => page.locator("summary:visible", { hasText: text }).first().click(),
    go: (screen) => page.locator("nav").getByRole("button", { name: screen }).click(),
    async ask(sentence, box = "Ask") {
      await page.getByRole("textbox", { name: box }).fill(sentence);
      await page.keyboard.press("Enter");
    },
    async load(fragment = "") {
      await page.goto("about:blank");
      await page.goto(ADDRESS + fragment);
    },
    open: (contents) =>
      page.locator("#file").setInputFiles({ name: "case.yaml", mimeType: "text/plain", buffer: Buffer.from(contents) }),
  };
}

function visit(name, job, settings = PHONE) {
  test(name, async (t) => {
    browser ??= launch();
    const context = await (
      await browser
    ).newContext({ ...settings, permissions: ["clipboard-read", "clipboard-write"] });
    t.after(() => context.close());
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await page.goto(ADDRESS);
    await job(helpersFor(page), faults);
    assert.deepEqual(faults, []);
  });
}

const mentat = (input, ...words) => execFileSync(join(process.env.BUILD, "mentat"), words, { input }).toString();

module.exports = { visit, mentat };
