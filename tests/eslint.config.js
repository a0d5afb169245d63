import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/output/"] },
  js.configs.recommended,
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["tests/bench/{page,peers}/**"],
    languageOptions: { globals: { wasm_bindgen: "readonly", mlMatrix: "readonly", tf: "readonly" } },
  },
  {
    files: ["src/**"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } },
  },
];
