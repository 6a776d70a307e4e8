// Holds the scripts to the browsers that package.json names.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  // Safari 15.6 has the language of 2022, with the differences that are named below.
  esX.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    settings: { lintAllEsApis: true },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // Safari 15 runs a module too early if two others import it while it waits.
      "es-x/no-top-level-await": "error",
    },
  },
];
