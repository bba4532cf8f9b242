// The coach's hint: the best move with its reason, and the others with theirs on request.

import { withCards } from "../../page/cards/card.js";
import { element } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { mark } from "../../page/nodes.js";

/** @typedef {{text: string, reason: string, as_good: boolean}} Advice */

/** @param {Advice[]} advice The best first. */
export function adviceList(advice) {
  let withheld = false;
  const lines = advice.map(({ text, reason, as_good }, place) => {
    const asGood = place > 0 && as_good;
    // A fold and a call have one reason, the price, which is said once.
    const said = advice.slice(0, place).some((before) => before.reason.endsWith(reason));
    const why =
      !asGood && !said && element("p", { class: "reason", hidden: place > 0 }, ...withCards(reason));
    if (why && place > 0) withheld = true;
    const badge = asGood && element("span", { class: "badge" }, _("As good"));
    return element("li", {}, element("p", { class: "figure" }, ...withCards(text), " ", badge), why);
  });
  if (withheld) {
    const more = element("button", { type: "button", class: "button quiet", onclick: showReasons }, _("Why not?"));
    lines[lines.length - 1].prepend(more);
  }
  return element("ol", { class: "advice", tabindex: 0 }, ...lines);
}

/** @param {Event} click */
function showReasons({ currentTarget }) {
  const more = /** @type {HTMLElement} */ (currentTarget);
  const advice = more.closest("ol");
  for (const why of advice?.querySelectorAll(".reason") ?? []) mark(why, { hidden: false });
  advice?.focus();
  mark(more, { hidden: true });
}
