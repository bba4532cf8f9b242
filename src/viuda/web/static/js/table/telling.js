// Events and results as lines of text, with the cards in them picked out.

import { cardName } from "../card.js";
import { element } from "../dom.js";

/** @type {Record<string, string>} */
const SUITS = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };

/** @param {string} text */
export function withCards(text) {
  return text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/).map((part, place) => {
    if (place % 2 === 0) return part;
    const suit = SUITS[part.slice(-1)];
    const name = cardName(part.slice(0, -1).replace("10", "T") + suit);
    return element(
      "span",
      { class: "card-word", "data-suit": suit, role: "img", "aria-label": name },
      part,
    );
  });
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const sentence = (text, kind) => element("p", { class: kind }, ...withCards(text));

/**
 * @param {import("./types.js").GameEvent[]} events
 * @param {import("../board/types.js").Result | null} [result] Its reasons follow its hand's last card shown.
 */
export function tell(events, result) {
  const ofThatHand = events.filter(({ hand }) => hand === result?.hand);
  const lastShown = ofThatHand.filter(({ kind }) => kind === "show").pop() ?? ofThatHand.pop();
  return events.flatMap((event) => [
    ...(event.text ? [sentence(event.text, event.kind === "hand" ? "new-hand" : undefined)] : []),
    ...(event === lastShown && result ? result.why.map((why) => sentence(why, "verdict")) : []),
  ]);
}
