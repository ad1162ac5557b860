const { configs } = require("@eslint/js");
const { browser } = require("globals");

module.exports = [
  configs.recommended,
  { languageOptions: { sourceType: "script", globals: browser }, rules: { "prefer-const": "error" } },
];
