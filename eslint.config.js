import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "**/target", "test-results", ".data"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  {
    // These run in Node.js, and send some of their functions to the browser.
    ignores: ["static/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its destructured parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
