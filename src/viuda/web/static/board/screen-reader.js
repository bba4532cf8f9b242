// All that happens on the board, for a screen reader.

import { cardName, splitAtCards } from "../page/cards/card.js";
import { element } from "../page/dom.js";

const LINES_KEPT = 30;

/**
 * Left to itself, a screen reader says "Q black spade suit", or nothing at all.
 * @param {string} text
 */
function aloud(text) {
  return splitAtCards(text)
    .map(({ words, code }) => (code ? cardName(code) : words))
    .join("");
}

/** One region for events and turns alike, so that a turn is heard after the move that led to it. */
export function createVoice() {
  const node = element("div", {
    class: "visually-hidden board-voice",
    role: "log",
    "aria-live": "polite",
  });
  return {
    node,

    /** @param {(string | null | undefined)[]} lines */
    say(...lines) {
      for (const line of lines) if (line) node.append(element("p", {}, aloud(line)));
      while (node.children.length > LINES_KEPT) node.firstElementChild?.remove();
    },
  };
}
