// The people at a table, as the page names and draws them.

import { element, icon } from "../dom.js";
import { _, language, pgettext } from "../i18n.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Someone} Someone */

const COLOURS = 8;

/** The levels that are good company. The other bots are yardsticks. @type {Record<string, string>} */
export const LEVELS = {
  easy: pgettext("bot level", "Easy"),
  steady: pgettext("bot level", "Steady"),
  expert: pgettext("bot level", "Expert"),
};

/** @param {string[]} names */
export const listing = (names) =>
  new Intl.ListFormat(language === "en" ? "en-GB" : language).format(names);

/**
 * In order of play.
 * @param {View} view
 * @returns {Someone[]}
 */
export function seated({ seats }) {
  return seats.flatMap(({ person, name, bot, stand_in, absent, sitting_out, leaving }) =>
    person === null || person === undefined
      ? []
      : [{ person, name, bot, stand_in, absent, sitting_out, leaving, seated: true }],
  );
}

/**
 * @param {View} view
 * @param {import("./types.js").Game} game
 */
export const hasRoom = (view, game) => seated(view).length < game.most_players;

/** What a latecomer can expect. @param {View} view */
export function nextChance(view) {
  if (view.finished)
    return _(
      "A game has just ended. Newcomers are dealt in at the next one, as far as the seats go.",
    );
  return view.options.open_ended
    ? _("A game is under way. Newcomers are dealt in at the next hand, as far as the seats go.")
    : _(
        "A game is under way. Newcomers watch it and are dealt in at the next one, as far as the seats go.",
      );
}

/**
 * The few words that go with a name, the most telling first.
 * @param {Someone} someone
 * @param {View} view
 */
export function remarks({ person, bot, stand_in, absent, sitting_out, leaving, waiting }, view) {
  return [
    person === view.me?.person && _("You"),
    absent && !bot && _("Away"),
    person === view.host && _("Host"),
    bot && (LEVELS[bot] ?? _("Bot")),
    stand_in && _("A bot is standing in"),
    sitting_out && _("Sitting out"),
    leaving && _("Leaving"),
    waiting && _("Waiting for a seat"),
  ].filter((words) => typeof words === "string");
}

/** A chip with an initial on it. @param {Someone} someone */
export function counter({ person, name, bot }) {
  const initial = (name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "").toLocaleUpperCase();
  const look = {
    class: "chip counter",
    "data-colour": bot ? "bot" : person % COLOURS,
    "aria-hidden": true,
  };
  return element("span", look, element("span", {}, bot ? icon("bot") : initial));
}
