import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  // French binds its punctuation with spaces that do not break.
  { files: ["src/**/fr.js"], rules: { "no-irregular-whitespace": "off" } },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["{scripts,tests}/**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  // These also hand functions to the page.
  {
    files: ["tests/page/**/*.js", "scripts/measure/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["bindings/**/*.{js,mjs}", "tests/bundlers/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
  },
  { ignores: ["bindings/js/dist"] },
];
