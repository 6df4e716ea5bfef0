import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, pageWords: "readonly" } } },
  { files: ["page/words.js"], languageOptions: { sourceType: "script", globals: { pageWords: "off" } } },
  { files: ["build/**", "tests/**"], languageOptions: { globals: globals.node } },
];
