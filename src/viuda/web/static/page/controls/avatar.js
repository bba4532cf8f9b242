// A person's avatar, the same in the lobby and on the board.

import { element, shape } from "../dom.js";

// Firefox has Intl.Segmenter only from 125 on.
const FLAG = /\p{Regional_Indicator}{2}/u;
const EMOJI =
  /\p{Extended_Pictographic}(?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic})*/u;
const LETTER = /[\p{L}\p{N}]\p{M}*/u;
const FIRST = new RegExp([FLAG, EMOJI, LETTER].map(({ source }) => source).join("|"), "u");
const EACH = new RegExp(`${FIRST.source}|.`, "gsu");

/**
 * A name in pieces that may be parted: no letter loses its accents, and no emoji its parts.
 * @param {string} name
 * @returns {string[]}
 */
export const lettersOf = (name) => name.match(EACH) ?? [];

/**
 * The first letter with its accents, or the first emoji with all its parts.
 * @param {string} name
 */
export const initial = (name) => name.match(FIRST)?.[0].toUpperCase() ?? "";

/** @param {number} seat */
export const seatColour = (seat) => `hsl(${205 + 135 * seat} 48% 29%)`;

/** @param {string} name The id of a symbol in img/faces.svg. */
export function drawFace(name) {
  const href = new URL(`../../img/faces.svg#${name}`, import.meta.url).href;
  return shape("svg", { class: "face", "aria-hidden": true }, shape("use", { href }));
}

/** Their face, or for somebody with no seat a chip with an initial on it. @param {{name: string, face?: string | null}} someone */
export function counter({ name, face }) {
  if (face) return element("span", { class: "counter" }, drawFace(face));
  return element("span", { class: "chip counter", "aria-hidden": true }, element("span", {}, initial(name)));
}
