// Holds the scripts to the oldest browsers in package.json's `browserslist`,
// and to the one way of updating a page, making an address and reaching the server.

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

// What page/dom.js does for every other script.
const SETS = "AssignmentExpression > MemberExpression.left";
const BY_HAND = {
  [`${SETS}[property.name=/^(textContent|innerText|innerHTML)$/]`]: "Use setText.",
  [`${SETS}[property.name=/^(hidden|disabled|className|tabIndex)$/]`]: "Use mark.",
  [`${SETS}[object.property.name="dataset"]`]: "Use mark.",
  "MemberExpression[property.name=/^(set|remove|toggle)Attribute$/]": "Use mark.",
  'MemberExpression[object.property.name="classList"][property.name=/toggle|remove/]':
    "Use mark, with a data- attribute.",
  'MemberExpression[property.name="replaceChildren"]': "Use refill or arrange.",
};

// So that the pages work under any path.
const FROM_ROOT = "Leave out the first slash, and use siteAddress or api.";
const ABSOLUTE = {
  "Literal[raw=/^.\\u002F[a-z#?]/]": FROM_ROOT,
  ':matches(CallExpression[callee.object.name="location"], Property) > Literal[value="/"]': FROM_ROOT,
  "TemplateLiteral[quasis.0.value.raw=/^\\u002F/]": FROM_ROOT,
};
const NETWORK = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource"];

const refusing = (syntax) => [
  "error",
  ...Object.entries(syntax).map(([selector, message]) => ({ selector, message })),
];

export default [
  {
    plugins: { compat, viuda: { rules: { members } } },
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      // page/fallbacks/basics.js supplies `at`.
      "viuda/members": ["error", "at"],
      "no-restricted-syntax": refusing({ ...TOO_NEW, ...BY_HAND, ...ABSOLUTE }),
      "no-restricted-globals": [
        "error",
        ...NETWORK.map((name) => ({ name, message: "Use page/server/transport.js." })),
      ],
    },
  },
  {
    files: ["**/page/dom.js", "**/page/first.js", "**/page/fallbacks/*"],
    rules: { "no-restricted-syntax": refusing({ ...TOO_NEW, ...ABSOLUTE }) },
  },
  { files: ["**/page/server/transport.js"], rules: { "no-restricted-globals": "off" } },
  // The pocket's shell stands outside the pages, and needs newer browsers than they do.
  {
    files: ["**/static/pocket/*"],
    rules: { "compat/compat": "off", "viuda/members": "off" },
  },
  {
    files: ["**/static/pocket/*"],
    ignores: ["**/save-panel.js"],
    rules: { "no-restricted-globals": "off", "no-restricted-syntax": refusing(TOO_NEW) },
  },
];
