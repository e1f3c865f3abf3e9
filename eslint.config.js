import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["site/static/page.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**", "npm/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
