// A list of actions as buttons, each with what it means.

import { element, icon, refill } from "../dom.js";
import { attempting } from "./toasts.js";

/** @typedef {{symbol: string, words: string, meaning?: string, needs?: string, use: () => unknown}} Action */

/**
 * @param {Element} place
 * @param {Action[]} actions
 */
export function listActions(place, actions) {
  const buttons = actions.map(({ symbol, words, meaning, needs, use }) => {
    const text = element("span", {}, words, meaning && element("small", { class: "soft" }, meaning));
    const onclick = attempting(() => {
      place.closest("dialog")?.close();
      return use();
    });
    const attributes = { class: "entry", "data-key": symbol, "data-with": needs, onclick };
    return element("button", attributes, icon(symbol), text);
  });
  refill(place, buttons);
}

/**
 * A line of a list that is one button.
 * @param {Parameters<typeof element>[1]} attributes
 * @param {import("../dom.js").Child[]} parts
 */
export const entryRow = (attributes, ...parts) =>
  element("li", {}, element("button", { class: "entry", ...attributes }, ...parts));
