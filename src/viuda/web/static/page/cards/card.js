// A playing card. Scripts call `card("Td")`; templates write <playing-card code="Td">.
// Its width is the CSS variable --card-width.

import { COURT, JESTER, RANK_STROKES, STAR, SUIT_SHAPES } from "./card-art.js";
import { arrange, element, mark, shape } from "../dom.js";
import { _, pgettext } from "../i18n.js";

/** @typedef {{wild?: boolean, standsFor?: string | null}} Marks */

export const FACE_DOWN = "??";

/** @type {Record<string, string>} */
const RANK_NAMES = {
  2: pgettext("rank", "two"),
  3: pgettext("rank", "three"),
  4: pgettext("rank", "four"),
  5: pgettext("rank", "five"),
  6: pgettext("rank", "six"),
  7: pgettext("rank", "seven"),
  8: pgettext("rank", "eight"),
  9: pgettext("rank", "nine"),
  T: pgettext("rank", "ten"),
  J: pgettext("rank", "jack"),
  Q: pgettext("rank", "queen"),
  K: pgettext("rank", "king"),
  A: pgettext("rank", "ace"),
};

/** @type {Record<string, string>} */
const SUIT_NAMES = {
  c: pgettext("suit", "clubs"),
  d: pgettext("suit", "diamonds"),
  h: pgettext("suit", "hearts"),
  s: pgettext("suit", "spades"),
};

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[suit];

/** @type {Record<string, string>} */
const SUIT_SIGNS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** @param {string} code */
export const isJoker = (code) => code === "X1" || code === "X2";

/** @param {string} code */
const isFaceUp = (code) => isJoker(code) || (code[0] in RANK_NAMES && code[1] in SUIT_NAMES);

/**
 * As people read it: "10♦".
 * @param {string} code
 */
export function cardFace(code) {
  if (isJoker(code)) return "Joker";
  return isFaceUp(code) ? code[0].replace("T", "10") + SUIT_SIGNS[code[1]] : FACE_DOWN;
}

/**
 * A sentence in pieces, with the code of each piece that is a card, such as "10♦".
 * @param {string} text
 * @returns {{words: string, code?: string}[]}
 */
export function splitAtCards(text) {
  return text.split(/((?:10|[2-9JQKA])[♣♦♥♠])\ufe0e?/).map((words, place) => {
    if (place % 2 === 0) return { words };
    const suit = Object.keys(SUIT_SIGNS).find((letter) => words.endsWith(SUIT_SIGNS[letter]));
    return { words, code: words.slice(0, -1).replace("10", "T") + suit };
  });
}

/**
 * A sentence as nodes, with the cards in it picked out.
 * @param {string} text
 */
export function withCards(text) {
  return splitAtCards(text).map(({ words, code }) => {
    if (!code) return words;
    const named = { role: "img", "aria-label": cardName(code) };
    return element("span", { class: "card-word", "data-suit": code[1], ...named }, words);
  });
}

/**
 * As people say it: "ten of diamonds".
 * @param {string} code
 * @param {Marks} [marks]
 * @returns {string}
 */
export function cardName(code, { wild, standsFor } = {}) {
  if (!isFaceUp(code)) return _("face-down card");
  const name = isJoker(code)
    ? pgettext("card", "joker")
    : _("{rank} of {suit}", { rank: RANK_NAMES[code[0]], suit: SUIT_NAMES[code[1]] });
  if (standsFor && standsFor !== code) {
    return _("{card}, wild, stands for {other}", { card: name, other: cardName(standsFor) });
  }
  return wild || isJoker(code) ? _("{card}, wild", { card: name }) : name;
}

/** @param {string} code */
function index([rank, suit]) {
  return [
    shape("path", { class: "card-rank", d: RANK_STROKES[rank] }),
    shape("path", { class: "card-suit", d: SUIT_SHAPES[suit] }),
  ];
}

/** @param {Record<string, string>} parts */
const figure = (parts) => Object.entries(parts).map(([part, d]) => shape("path", { class: part, d }));

/** @param {string} code */
function picture(code) {
  if (isJoker(code)) return figure(JESTER);
  const [rank, suit] = code;
  return [
    ...index(code),
    rank in COURT && shape("g", { class: "card-court" }, ...figure(COURT[rank])),
    shape("path", { class: "card-pip", d: SUIT_SHAPES[suit] }),
  ];
}

/** @param {string | null} other The card that the wild stands for, if that is known. */
function wildBand(other) {
  return shape(
    "g",
    { class: "card-wild", "data-suit": other?.[1] },
    shape("path", { class: "card-band", d: "M0 96H100V140H0Z" }),
    shape("path", { class: "card-sign", d: other ? "M-7-8H7v5H-7ZM-7 3H7v5H-7Z" : STAR }),
    ...(other ? index(other) : []),
  );
}

const WIDEST_SMALL_CARD = 39;

const widths = new ResizeObserver((resized) => {
  for (const { target, contentRect } of resized)
    mark(target, { small: contentRect.width <= WIDEST_SMALL_CARD });
});

class PlayingCard extends HTMLElement {
  static observedAttributes = ["code", "wild", "stands-for"];

  drawn = "";

  connectedCallback() {
    widths.observe(this);
  }

  disconnectedCallback() {
    widths.unobserve(this);
  }

  attributeChangedCallback() {
    const code = this.getAttribute("code") ?? FACE_DOWN;
    const standsFor = this.getAttribute("stands-for") ?? "";
    const other = isFaceUp(standsFor) && standsFor !== code ? standsFor : null;
    const wild = this.hasAttribute("wild") || isJoker(code);
    const name = cardName(code, { wild, standsFor: other });
    // The two jokers have one name, and differ only in colour.
    if (this.drawn === code + name) return;
    this.drawn = code + name;
    mark(this, { role: "img", "aria-label": name });
    if (!isFaceUp(code)) return arrange(this, []);
    arrange(this, [
      shape(
        "svg",
        { viewBox: "0 0 100 140", "data-suit": code[1], "aria-hidden": true },
        ...picture(code),
        wild && wildBand(other),
      ),
    ]);
  }
}

customElements.define("playing-card", PlayingCard);

/**
 * Show another card in the same element. Nothing is redrawn if nothing changed.
 * @param {HTMLElement} shown
 * @param {string} code
 * @param {Marks} [marks] A card that stands for another is wild without saying so.
 */
export function updateCard(shown, code, { wild = false, standsFor } = {}) {
  const other = standsFor && standsFor !== code ? standsFor : null;
  mark(shown, { code, wild: wild || other !== null || isJoker(code), "stands-for": other });
  return shown;
}

/**
 * @param {string} code
 * @param {Marks} [marks]
 */
export function card(code, marks) {
  return updateCard(new PlayingCard(), code, marks);
}

/**
 * A chip, for the eye alone: say the count in words beside it. Its width is --chip-size.
 * @param {"red" | "blue" | "gold" | "viuda"} [kind]
 */
export function chip(kind = "red") {
  return element("span", { class: `chip ${kind}`, "aria-hidden": true });
}
