const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { hostname, tmpdir } = require("node:os");
const { join } = require("node:path");
const { test } = require("node:test");

const { BUILD, VERSION } = process.env;
const LAUNCHER = join(BUILD, "web/package/mentat.js");

function scratch(t) {
  const folder = fs.mkdtempSync(join(tmpdir(), "mentat-test-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

test("the page and the package hold the same module", () => {
  const [page, node] = ["for-page", "for-node"].map((host) => fs.readFileSync(join(BUILD, "web", host, "module.wasm")));
  assert.ok(page.equals(node));
});

test("its JSON is the native program's on every position", () => {
  const files = fs.readdirSync("positions", { recursive: true }).filter((name) => name.endsWith(".yaml"));
  const words = ["judge", "--json", ...files.map((name) => join("positions", name))];
  const [native, module] = [join(BUILD, "mentat"), LAUNCHER].map((program) =>
    spawnSync(program, words, { maxBuffer: 1 << 30, encoding: "utf8" }),
  );
  const [expected, actual] = [native, module].map(({ stdout }) => stdout.split("\n"));
  assert.ok(expected.length > 1000);
  expected.forEach((line, i) => assert.equal(actual[i], line));
  assert.deepEqual([actual.length, module.status], [expected.length, native.status]);
});

test("npx runs the tarball, with the verdict's exit status", (t) => {
  const folder = scratch(t);
  const words = [
    "--offline",
    "--yes",
    `--cache=${folder}`,
    `--package=${join(BUILD, `mentat-${VERSION}.tgz`)}`,
    "mentat",
  ];
  const run = spawnSync("npx", [...words, "Emperor ships 5 to Carthag, storm is in 11"], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.match(run.stdout, /ILLEGAL/, run.stderr);
  assert.equal(run.status, 1);
});

test("a lock that a dead process left does not stop a save", (t) => {
  const folder = scratch(t);
  fs.writeFileSync(join(folder, "game.yaml"), "factions: {emperor: {spice: 12}}\n");
  fs.writeFileSync(join(folder, ".game.yaml.lock"), `${spawnSync("true").pid} ${hostname()}`);
  execFileSync(LAUNCHER, ["judge", "game.yaml", "Emperor ships 5 to Carthag", "--save", "game.yaml"], {
    cwd: folder,
    timeout: 60_000,
  });
  assert.match(fs.readFileSync(join(folder, "game.yaml"), "utf8"), /spice: 7/);
  assert.deepEqual(fs.readdirSync(folder), ["game.yaml"]);
});
