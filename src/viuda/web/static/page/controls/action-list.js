// A list of actions as buttons, each with what it means.

import { element, icon, refill } from "../dom.js";
import { attempting } from "./toasts.js";

/** @typedef {{symbol: string, words: string, meaning?: string, needs?: string, use: () => unknown}} Power */

/**
 * @param {Element} place
 * @param {Power[]} powers
 */
export function listPowers(place, powers) {
  const buttons = powers.map(({ symbol, words, meaning, needs, use }) => {
    const text = element("span", {}, words, meaning && element("small", { class: "soft" }, meaning));
    const onclick = attempting(() => {
      place.closest("dialog")?.close();
      return use();
    });
    const attributes = { type: "button", class: "entry", "data-key": symbol, "data-with": needs, onclick };
    return element("button", attributes, icon(symbol), text);
  });
  refill(place, buttons);
}
