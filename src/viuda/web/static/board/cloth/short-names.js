// Names that can be told apart even where there is no room for the whole of them.

import { lettersOf } from "../../page/controls/avatar.js";
import { element, mark, refill } from "../../page/dom.js";

/** Any plate shows this many letters, so names that differ sooner need no help. */
const ALWAYS_IN_SIGHT = 4;
/** A shorter word, such as the 2 of "Bo 2", is no name by itself. */
const SHORTEST_WORD = 3;
const LONGEST_NAME = 14;

/** @param {string} name */
function abbreviations(name) {
  const words = name.split(" ");
  const [first, last] = [words[0], words[words.length - 1]];
  if (words.length < 2 || lettersOf(last).length < SHORTEST_WORD) return [];
  const initial = (/** @type {string} */ word) => `${lettersOf(word)[0]}.`;
  const alone = lettersOf(first).length < SHORTEST_WORD ? [] : [first];
  return [`${first} ${initial(last)}`, ...alone, `${initial(first)} ${last}`, last];
}

/**
 * The name and its short forms, best first, less those that could mean someone else.
 * @param {string} name
 * @param {string[]} names Everyone's.
 */
export function formsOf(name, names) {
  const others = names.filter((other) => other !== name);
  const taken = others.flatMap((other) => [other, ...abbreviations(other)]);
  return [name, ...abbreviations(name).filter((form) => !taken.includes(form))];
}

/**
 * A name in two parts: what it has in common with another at the table, and what sets it apart.
 * @param {string} name
 * @param {string[]} names
 */
function partsOf(name, names) {
  const letters = lettersOf(name);
  const alike = names
    .filter((other) => other !== name)
    .map((other) => {
      const others = lettersOf(other);
      return letters.findIndex((letter, at) => letter !== others[at]);
    });
  const shared = Math.max(0, ...alike);
  if (shared < ALWAYS_IN_SIGHT) return [name];
  return [letters.slice(0, shared).join(""), letters.slice(shared).join("")];
}

/**
 * Write each plate's name, which is in its title, in the best form that fits. If none does, the
 * style sheet shortens its first part before its last.
 * @param {HTMLElement} table
 */
export function writeNames(table) {
  const plates = [...table.querySelectorAll(".seat-name")];
  const names = plates.map((plate) => plate.getAttribute("title") ?? "");
  plates.forEach((plate, at) => {
    mark(plate, { "data-cut": null });
    const fits = formsOf(names[at], names).some((form) => {
      refill(plate, [form]);
      return plate.scrollWidth <= plate.clientWidth;
    });
    if (fits) return;
    const parts = partsOf(names[at], names);
    refill(plate, parts.length > 1 ? parts.map((part) => element("span", {}, part)) : parts);
    mark(plate, { "data-cut": parts.length > 1 ? "inside" : "end" });
    // Cut in both parts it is no name, so it starts at the word that sets it apart.
    const [last, word] = [plate.lastElementChild, parts[0].lastIndexOf(" ") + 1];
    if (!word || !last || last.scrollWidth <= last.clientWidth) return;
    refill(plate, [names[at].slice(word)]);
    mark(plate, { "data-cut": "end" });
  });
}

/**
 * A name short enough for a sentence of fixed room. Its end may be what sets it apart.
 * @param {import("../scene.js").Scene} scene
 * @param {number} seat
 * @param {number} [longest]
 */
export function shortName({ seats }, seat, longest = LONGEST_NAME) {
  const { name } = seats[seat];
  const names = seats.map((each) => each.name);
  const whole = formsOf(name, names).find((form) => lettersOf(form).length <= longest);
  const letters = lettersOf(name);
  return whole ?? [...letters.slice(0, LONGEST_NAME - 6), "…", ...letters.slice(-3)].join("");
}
