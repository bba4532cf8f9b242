// The deck laid out to tap: a column for each rank, and one stop for the Tab key.

import { card } from "../card.js";
import { element } from "../dom.js";

const SUITS = 4;

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -SUITS, ArrowRight: SUITS };

/**
 * @param {HTMLElement} pad
 * @param {string[]} codes Rank by rank.
 * @param {(code: string) => void} choose
 * @returns {(free: (code: string) => boolean) => void} Call it to say which cards are on offer.
 */
export function layKeys(pad, codes, choose) {
  const keys = codes.map((code, place) => {
    const key = element("button", { class: "key", tabindex: place ? -1 : 0 }, card(code));
    // Not `disabled`, which would drop the keyboard's place each time a card is chosen.
    key.addEventListener("click", () => key.getAttribute("aria-disabled") === "true" || choose(code));
    key.addEventListener("focus", () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    });
    key.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      keys.at((place + step) % keys.length)?.focus();
    });
    return key;
  });
  for (let first = 0; first < keys.length; first += SUITS) {
    pad.append(element("div", {}, ...keys.slice(first, first + SUITS)));
  }
  return (free) => {
    keys.forEach((key, place) => key.setAttribute("aria-disabled", String(!free(codes[place]))));
  };
}
