// The deck laid out to tap: a column for each rank, and one stop for the Tab key.
// A phone has room for one suit at a time, which the style sheet sees to.

import { card, isJoker, suitName } from "../page/cards/card.js";
import { SUIT_SHAPES } from "../page/cards/card-art.js";
import { element, mark, shape } from "../page/dom.js";

const SUITS = Object.keys(SUIT_SHAPES);

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -SUITS.length, ArrowRight: SUITS.length };

/**
 * @param {HTMLElement} pad
 * @param {HTMLElement} tabs Takes a button for each suit.
 * @param {string[]} codes Rank by rank, and the jokers last.
 * @param {(code: string) => void} choose
 * @returns {(free: (code: string) => boolean) => void} Call it to say which cards are on offer.
 */
export function layKeys(pad, tabs, codes, choose) {
  const keys = codes.map((code, place) => {
    const key = element("button", { class: "key" }, card(code));
    // Not `disabled`, which would drop the keyboard's place each time a card is chosen.
    key.addEventListener("click", () => key.getAttribute("aria-disabled") === "true" || choose(code));
    key.addEventListener("focus", () => turnTo(place));
    key.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const next = Math.max(0, Math.min(place + step, keys.length - 1));
      turnTo(next);
      keys[next].focus();
    });
    return key;
  });
  const suits = SUITS.map((suit, place) => {
    const outline = shape("path", { d: SUIT_SHAPES[suit] });
    const sign = shape("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, outline);
    const named = { "data-suit": suit, "data-tab": true, "aria-label": suitName(suit) };
    return element("button", { ...named, onclick: () => turnTo(place) }, sign);
  });
  const jokers = keys.filter((_key, place) => isJoker(codes[place]));

  /**
   * Bring a key into sight, with the rest of its suit, and make it the stop for Tab.
   * @param {number} stop
   */
  function turnTo(stop) {
    keys.forEach((key, place) => mark(key, { tabindex: place === stop ? 0 : -1 }));
    if (jokers.includes(keys[stop])) return showJoker(keys[stop]);
    const suit = codes[stop][1];
    suits.forEach((tab, place) => mark(tab, { "aria-pressed": SUITS[place] === suit }));
    keys.forEach((key, place) => {
      if (!jokers.includes(key)) mark(key, { "data-behind": codes[place][1] !== suit });
    });
  }

  /** @param {HTMLElement} shown */
  function showJoker(shown) {
    for (const key of jokers) mark(key, { "data-behind": key !== shown });
  }

  for (let first = 0; first < keys.length; first += SUITS.length) {
    pad.append(element("div", {}, ...keys.slice(first, first + SUITS.length)));
  }
  tabs.append(...suits);
  turnTo(0);
  return (free) => {
    keys.forEach((key, place) => mark(key, { "aria-disabled": !free(codes[place]) }));
    const next = jokers.find((key) => key.getAttribute("aria-disabled") === "false") ?? jokers[0];
    const focused = jokers.some((key) => key === document.activeElement);
    showJoker(next);
    if (jokers.some((key) => key.tabIndex === 0)) turnTo(keys.indexOf(next));
    if (focused) next.focus({ preventScroll: true });
  };
}
