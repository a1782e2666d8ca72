import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["public/worker/*.js"],
    languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } },
  },
  { files: ["*.js", "tools/**"], languageOptions: { globals: globals.node } },
  // These run in Node, and either hand functions to a page or stand in for one.
  {
    files: ["bench/**", "tests/**", "tools/welcome.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["bench/**"], languageOptions: { globals: { player: "writable" } } },
];
