// Run from the project's root, as .ci/run does.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  // Each page's script follows viewer.js in one <script>.
  { files: ["src/report/pages/*.js"], ignores: ["**/viewer.js"], languageOptions: { globals: { Viewer: "readonly" } } },
  { files: ["**/viewer.js"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^Viewer$" }] } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
