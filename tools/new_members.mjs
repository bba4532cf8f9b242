// An ESLint rule against methods and properties that a browser in `browserslist` lacks.
// eslint-plugin-compat sees `Object.hasOwn`, but not `list.toSorted()` or `form.requestSubmit()`.

import { createRequire } from "node:module";
import browserslist from "browserslist";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const KINDS = { ...api, ...javascript.builtins };
const WATCHED = `Array Intl Map Object Promise Set String AbortSignal Document Element HTMLElement
  HTMLFormElement HTMLInputElement URL`.split(/\s+/);

const browsers = browserslist().map((one) => one.replace("ios_saf", "safari_ios").split(" "));

function lacking({ __compat: { support } }) {
  const has = (name, version) =>
    [support[name]].flat().some(({ version_added: since, flags, prefix, alternative_name }) => {
      const first = parseFloat(`${since}`.replace("≤", ""));
      return !flags && !prefix && !alternative_name && first <= parseFloat(version);
    });
  return browsers.findLast(([name, version]) => !has(name, version));
}

const membersOf = (kind) =>
  Object.entries(KINDS[kind])
    .filter(([, member]) => member.__compat)
    .map(([name, member]) => [name.replace(/_static$/, ""), lacking(member)]);

// Without types, a name is known to be new only if no kind of object has long had it.
const everyMember = Object.keys(KINDS).flatMap(membersOf);
const old = new Set(everyMember.flatMap(([name, lacks]) => (lacks ? [] : name)));
const young = new Map(WATCHED.flatMap(membersOf).filter(([name]) => !old.has(name)));

export default {
  meta: { schema: { type: "array", items: { type: "string" } } },
  create: (context) => ({
    "MemberExpression[computed=false] > Identifier.property"(node) {
      const lacks = young.get(node.name);
      if (lacks && !context.options.includes(node.name))
        context.report({ node, message: `${node.name} is not supported in ${lacks.join(" ")}` });
    },
  }),
};
