// The dialog that asks how much someone buys in for.

import { ask } from "../page/controls/confirm.js";
import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { buyInField, outOfLimits } from "./buy-in.js";
import { act, session } from "./session.js";

/** @import {Buyer, View} from "./buy-in.js" */

/** @param {KeyboardEvent} event */
function answerOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  find("#question-yes").click();
}

/**
 * @param {View} view
 * @param {(Buyer | undefined)[]} buyers Undefined for the reader.
 * @param {string} words
 * @param {string} answer
 * @returns {Promise<number[] | null>} Null if the reader thinks better of it.
 */
export async function askAmounts(view, buyers, words, answer) {
  const fields = buyers.map((buyer) => {
    const field = buyInField();
    field.follow(view, buyer);
    field.input.addEventListener("keydown", answerOnEnter);
    return field;
  });
  const nodes = fields.map(({ node }) => node);
  for (let said = words; await ask(_("How much?"), said, answer, ...nodes); said = outOfLimits()) {
    const amounts = fields.flatMap(({ read }) => read() ?? []);
    if (amounts.length === fields.length) return amounts;
  }
  return null;
}

/**
 * Ask for the amount, and take the action with it.
 * @param {string} action
 */
export async function actWithAmount(action) {
  const { view } = session;
  if (!view) return;
  const ahead = action === "buy_in";
  // Before a game, all who share this device choose at once.
  const sharers = ahead ? view.sharing : [];
  const amounts = await askAmounts(
    view,
    sharers.length ? sharers : [undefined],
    ahead ? _("You pay it when you are next dealt into a game.") : _("It goes in the ledger."),
    ahead ? _("Keep this amount") : _("Buy in"),
  );
  for (const [at, amount] of (amounts ?? []).entries())
    await act(action, { amount, wait: true }, sharers[at]?.person);
}
