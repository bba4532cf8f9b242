// One player's row on the judge's cloth.

import { card, cardName } from "../page/cards/card.js";
import { element } from "../page/dom.js";
import { _ } from "../page/i18n.js";

export const HAND_SIZE = 5;

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string[]} cards
 * @property {boolean} filling The next card goes here.
 * @property {string} [note] Under the player's name: the hand's name, or what to do.
 * @property {string} [title] "Loses" or "Wins".
 * @property {string[]} [standsFor]
 * @property {string | null} [wild]
 */

/**
 * @param {Row} row
 * @param {(code: string) => void} takeBack
 */
export function handRow({ name, cards, filling, note, title, standsFor, wild }, takeBack) {
  const laid = cards.map((code, place) => {
    const marks = { wild: code[0] === wild, standsFor: standsFor?.[place] };
    const label = _("Take back: {card}", { card: cardName(code, marks) });
    const attributes = { class: "slot", "aria-label": label, onclick: () => takeBack(code) };
    return element("button", attributes, card(code, marks));
  });
  const gaps = Array.from({ length: HAND_SIZE - cards.length }, (_gap, place) =>
    element("span", { class: filling && place === 0 ? "slot gap next" : "slot gap" }),
  );
  return element(
    "li",
    { class: title ? "singled-out" : null, "aria-current": filling || null },
    element(
      "p",
      { class: "row" },
      element("strong", {}, element("bdi", {}, name)),
      title && element("span", { class: "badge gold" }, title),
      note && element("span", { class: "soft" }, note),
    ),
    element("div", { class: "slots" }, ...laid, ...gaps),
  );
}
