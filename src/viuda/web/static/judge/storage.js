// What was tapped in outlasts Back, a reload and a change of language, for as long as the tab.

import { disputeName } from "./dispute.js";
import { HAND_SIZE } from "./hands.js";

const KEPT_AS = `viuda:judge${disputeName}`;

/**
 * @param {HTMLFormElement} form
 * @param {string[][]} hands
 */
export function keep(form, hands) {
  try {
    const answers = Object.fromEntries(new FormData(form));
    sessionStorage.setItem(KEPT_AS, JSON.stringify({ answers, hands }));
  } catch {
    // Storage is turned off.
  }
}

/**
 * Put the answers back in the form, and give the hands.
 * @param {HTMLFormElement} form
 * @param {string[]} codes The cards that there are.
 * @returns {string[][]}
 */
export function restore(form, codes) {
  try {
    /** @type {{answers: Record<string, string>, hands: string[][]}} */
    const { answers, hands } = JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "");
    for (const input of form.querySelectorAll("input")) {
      input.checked = answers[input.name] === input.value;
    }
    for (const list of form.querySelectorAll("select")) list.value = answers[list.name];
    return hands.map((hand) => hand.filter((code) => codes.includes(code)).slice(0, HAND_SIZE));
  } catch {
    return [];
  }
}
