import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["**/target/", "test-results/", "playwright-report/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  // What runs in a browser keeps to those in package.json. `tsconfig.json` limits the library too.
  {
    files: ["site/**", "crates/**"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  { files: ["site/static/page.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**", "npm/**", "*.config.js"], languageOptions: { globals: globals.node } },
];
