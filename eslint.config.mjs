// Holds the scripts to the oldest browsers in package.json's `browserslist`.

import compat from "eslint-plugin-compat";
import members from "./tools/new_members.mjs";

// The part of ES2022 that came later than those browsers.
const TOO_NEW = {
  StaticBlock: "A static block needs iOS 16.4.",
  "AwaitExpression:not(:function *)": "Top-level await needs Chrome 89.",
  "Literal[regex.flags=/d/]": "The d flag needs Chrome 90.",
  "BinaryExpression > PrivateIdentifier": "`#field in` needs Chrome 91.",
  "Literal[value=/:(is|where|has)\\(/]": "This selector is newer than Chrome 87.",
};

export default [
  {
    plugins: { compat, viuda: { rules: { members } } },
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // page/fallbacks/basics.js supplies `at`.
      "viuda/members": ["error", "at"],
      "no-restricted-syntax": [
        "error",
        ...Object.entries(TOO_NEW).map(([selector, message]) => ({ selector, message })),
      ],
    },
  },
];
