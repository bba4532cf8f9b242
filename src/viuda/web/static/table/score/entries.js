// Entries in the score. Each answers the turn that the reader saw, so two phones enter it once.

import { _ } from "../../page/i18n.js";
import { act, changed, session } from "../session.js";
import { attempt, toast } from "../../page/controls/toasts.js";

// Another phone's entry may change the buttons under a thumb that is on its way.
const DEAF_MS = 450;
// A slip that ends the game cannot be undone once the next has begun.
const DEAF_AT_THE_END_MS = 1_200;

let turnSeen = -1;
let settling = false;
let timer = 0;

/**
 * Whether the buttons have only just changed.
 * @param {import("#views").TableView} view
 */
export function justChanged({ turn, finished }) {
  if (turn !== turnSeen) {
    settling = turnSeen >= 0;
    turnSeen = turn;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      settling = false;
      changed();
    }, finished ? DEAF_AT_THE_END_MS : DEAF_MS);
  }
  return settling;
}

/**
 * @param {Element} button
 * @param {string} action
 * @param {object} [fields]
 */
export function enter(button, action, fields) {
  return attempt(
    button,
    () => act(action, { turn: session.view?.turn, ...fields }),
    ({ code, message }) =>
      toast(code === "stale_turn" ? _("Somebody else has just entered something.") : message, "problem"),
  );
}
