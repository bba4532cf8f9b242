// The host gives one person learning mode, on their screen alone.

import { _ } from "../../page/i18n.js";
import { act, can } from "../session.js";

/**
 * @param {import("./seated.js").Someone} someone
 * @param {import("#views").TableView} view
 * @returns {import("../../page/controls/action-list.js").Action | false}
 */
export function helpAction({ person, bot }, { helped, options, sharing }) {
  if (!can("help") || bot) return false;
  if (helped.includes(person)) {
    return { symbol: "hint", words: _("Stop the help"), use: () => act("help", { person, on: false }) };
  }
  // With real cards there is only the wild rank to tell, and a shared phone has no look to tell it in.
  const useless = options.real_cards && (!options.wilds || sharing.some((each) => each.person === person));
  if (options.learning || useless) return false;
  let meaning = _("Hints, on their screen alone. Everybody is told.");
  if (options.real_cards) meaning = _("The wild rank, on their screen alone. Everybody is told.");
  else if (options.wilds) meaning = _("Hints and the wild rank, on their screen alone. Everybody is told.");
  return { symbol: "hint", words: _("Give help"), meaning, use: () => act("help", { person }) };
}
