// The people at a table, as the page names and draws them.

import { initial, seatColour } from "../avatar.js";
import { element, icon } from "../dom.js";
import { _, pgettext } from "../i18n.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Someone} Someone */

/** The levels that are good company. The other bots are yardsticks. @type {Record<string, string>} */
export const LEVELS = {
  easy: pgettext("bot level", "Easy"),
  steady: pgettext("bot level", "Steady"),
  expert: pgettext("bot level", "Expert"),
};

/**
 * In order of play.
 * @param {View} view
 * @returns {Someone[]}
 */
export function seated({ seats }) {
  return seats.flatMap(({ person, name, bot, stand_in, absent, sitting_out, leaving }, seat) => {
    if (typeof person !== "number") return [];
    return { person, seat, name, bot, stand_in, absent, sitting_out, leaving };
  });
}

/**
 * @param {View} view
 * @param {import("./types.js").Game} game
 */
export const hasRoom = (view, game) => seated(view).length < game.most_players;

/** What a latecomer can expect. @param {View} view */
export function nextChance({ phase, options }) {
  if (phase === "lobby") return "";
  if (phase === "finished")
    return _("A game has just ended. Newcomers join the next one, if there is a seat.");
  return options.open_ended
    ? _("A game is under way. Newcomers join the next hand, if there is a seat.")
    : _("A game is under way. Newcomers watch it and join the next one, if there is a seat.");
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
export function counter({ seat, name, bot }) {
  const face = element("span", {}, bot ? icon("bot") : initial(name));
  const chip = element("span", { class: "chip counter", "aria-hidden": true }, face);
  if (seat !== undefined) chip.style.backgroundColor = seatColour(seat);
  return chip;
}
