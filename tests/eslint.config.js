import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/output/", "**/dist/"] },
  js.configs.recommended,
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["tests/bench/peers/**"],
    languageOptions: { globals: { mlMatrix: "readonly", tf: "readonly" } },
  },
  {
    files: ["src/**"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["src/npm/**", "src/python/**"], languageOptions: { sourceType: "module" } },
];
