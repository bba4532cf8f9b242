// Names that can be told apart even where there is no room for the whole of them.

import { lettersOf } from "../page/avatar.js";
import { element } from "../page/dom.js";
import { mark } from "../page/nodes.js";

/** Any plate shows this many letters, so names that differ sooner need no help. */
const ALWAYS_IN_SIGHT = 4;

/**
 * A name in two parts: what it has in common with another at the table, and what sets it apart.
 * @param {string} name
 * @param {string[]} names
 */
export function nameParts(name, names) {
  const letters = lettersOf(name);
  const alike = names
    .filter((other) => other !== name)
    .map((other) => {
      const others = lettersOf(other);
      return letters.findIndex((letter, at) => letter !== others[at]);
    });
  const shared = Math.max(0, ...alike);
  if (shared < ALWAYS_IN_SIGHT) return [new Text(name)];
  const parts = [letters.slice(0, shared), letters.slice(shared)];
  return parts.map((part) => element("span", {}, part.join("")));
}

/**
 * Mark the names that do not fit. The style sheet then shortens their first part before their last.
 * @param {HTMLElement} table
 */
export function cutNames(table) {
  const names = [...table.querySelectorAll(".seat-name")].filter((name) => name.children.length);
  for (const name of names) mark(name, { "data-cut": null });
  const long = names.filter((name) => name.scrollWidth > name.clientWidth);
  for (const name of long) mark(name, { "data-cut": true });
}
