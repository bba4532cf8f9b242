// What just happened: two lines on the cloth, and everything for a screen reader.

import { cardName } from "../card.js";
import { element } from "../dom.js";
import { setText } from "./nodes.js";

/** @import {GameEvent} from "./types.js" */

const LINES_KEPT = 30;
const SEEN_ON_THE_TABLE = ["deal", "show", "draw"];
const SUITS = "♣♦♥♠";

/**
 * A screen reader says "Q black spade suit", or nothing at all.
 * @param {string} text
 */
function aloud(text) {
  return text.replace(/(10|[2-9JQKA])([♣♦♥♠])\ufe0e?/g, (_face, rank, suit) => {
    return cardName((rank === "10" ? "T" : rank) + "cdhs"[SUITS.indexOf(suit)]);
  });
}

export function createTicker() {
  const before = element("p", { class: "ticker-before" });
  const latest = element("p", { class: "ticker-latest" });
  return {
    node: element("div", { class: "ticker" }, before, latest),

    /** @param {GameEvent[]} events */
    draw(events) {
      const told = events.filter(({ text }) => text);
      const moves = told.filter(({ kind }) => !SEEN_ON_THE_TABLE.includes(kind));
      const lines = moves.length ? moves : told;
      setText(before, lines.at(-2)?.text ?? "");
      setText(latest, lines.at(-1)?.text ?? "");
    },
  };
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
