// A list of actions as buttons, each with what it means.

import { element, icon } from "../page/dom.js";
import { refill } from "../page/nodes.js";
import { attempt } from "../page/controls/toasts.js";

/** @typedef {{symbol: string, words: string, meaning?: string, use: () => unknown}} Power */

/** As of the newest view, which may be newer than the buttons. @type {WeakMap<Element, Power[]>} */
const newest = new WeakMap();

/**
 * @param {Element} place
 * @param {Power[]} powers
 */
export function listPowers(place, powers) {
  newest.set(place, powers);
  const buttons = powers.map(({ symbol, words, meaning }) => {
    const text = element("span", {}, words, meaning && element("small", { class: "soft" }, meaning));
    const button = element("button", { type: "button", class: "entry", "data-key": symbol }, icon(symbol), text);
    button.onclick = () => {
      const power = newest.get(place)?.find((each) => each.words === words);
      place.closest("dialog")?.close();
      attempt(button, async () => power?.use());
    };
    return button;
  });
  refill(place, buttons);
}
