const js = require("@eslint/js");
const globals = require("globals");
const typescript = require("typescript-eslint");

const EMSCRIPTEN =
  "ERRNO_CODES FS HEAP32 LibraryManager Module SYSCALLS UTF8ToString askHost mergeInto setErrNo wrapSyscallFunction";

module.exports = typescript.config(
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strict],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    // Users' text stays text: nothing on the page may read a string as markup.
    files: ["src/web/page/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/web/module/host.js"],
    languageOptions: { globals: Object.fromEntries(EMSCRIPTEN.split(" ").map((name) => [name, false])) },
  },
);
