// The table's house rules: listed for everyone, and changed by the host.

import { all, find, refill } from "../../page/dom.js";
import { hostedGameRules, rememberRules } from "../../page/storage/hosted-rules.js";
import { ruleLines, rulesOf, unusual } from "../../room/house-rules/list.js";
import { _ } from "../../page/i18n.js";
import { changeRules } from "../../room/house-rules/form.js";
import { seated } from "../people/seated.js";
import { act, can, onView, session } from "../session.js";

/** @param {string} chosen */
function crowding(chosen) {
  const { view, offer } = session;
  const game = offer?.games.find(({ name }) => name === chosen);
  if (!view || !game) return "";
  const most = view.options.real_cards ? game.most_with_real_cards : game.most_players;
  if (seated(view).length <= most) return "";
  return _("{game} has only {most} seats. First remove a bot, or ask someone to watch instead.", {
    game: game.title,
    most,
  });
}

changeRules(() => {
  const { view, offer } = session;
  if (!view || !offer) return null;
  return {
    offer,
    game: view.game,
    values: view.options,
    heading: _("At this table"),
    valuesFor: (game) => ({ chips: view.options.chips, ...hostedGameRules(game, view.options.currency) }),
    warning: crowding,
    async save(game, values) {
      await act("set_options", { game, options: values });
      rememberRules(game, {
        game: unusual(rulesOf(offer, game).own, values),
        table: unusual(offer.table_options, values),
      });
    },
  };
});

onView(({ game, options }) => {
  const { offer } = session;
  if (!can("set_options")) find("#changing", HTMLDialogElement).close();
  if (!offer) return;
  for (const list of all(".house-rules")) refill(list, ruleLines(offer, game, options, !list.closest("dialog")));
});
