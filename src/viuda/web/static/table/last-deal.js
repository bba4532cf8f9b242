// Calling the last deal. Between hands, or with real cards, the host chooses: now or later.

import { _, pgettext } from "../page/i18n.js";
import { ask } from "../page/controls/confirm.js";
import { choiceField } from "../room/house-rules/fields.js";
import { act, session } from "./session.js";

/** @param {import("#views").TableView} view */
export async function callLastDeal({ hand, hand_over, score }) {
  const question = _("Call the last deal?");
  if (!hand_over && !score) {
    const consequence = _("The game ends with this hand, and the pot is shared by chips held.");
    if (await ask(question, consequence, _("Last deal"))) await act("last_deal");
    return;
  }
  const later = score ? _("After this deal") : _("After one more hand");
  const choices = { later, now: pgettext("the game ends", "Now") };
  const when = choiceField({ name: "when", question: _("The game ends"), choices }, "later");
  if (!(await ask(question, _("The pot is shared by chips held."), _("Last deal"), when.node))) return;
  if (score) return void (await act("last_deal", { now: when.read() === "now" }));
  // If that one more hand has been dealt meanwhile, it is the last.
  await act("last_deal", { one_more: when.read() === "later" && session.view?.hand === hand });
}
