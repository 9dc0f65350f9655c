// Opening the page in the Chromium on PATH, or the one that CHROMIUM names.
const { execFileSync } = require("node:child_process");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { deflateSync } = require("node:zlib");
const { chromium } = require("playwright-core");

const FILE = join(process.env.BUILD, "mentat.html");
const ADDRESS = pathToFileURL(FILE).href;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

const fragmentOf = (file) => `#case=${deflateSync(file).toString("base64url")}`;

module.exports = { FILE, ADDRESS, PHONE, DESKTOP, launch, fragmentOf };
