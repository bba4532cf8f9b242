// The people at a table, as the page names them.

import { readerOf } from "../../board/scene.js";
import { _, pgettext } from "../../page/i18n.js";

/** @typedef {import("#views").TableView} View */

/**
 * Someone in a seat, or watching.
 * @typedef {Partial<import("#views").Occupant> & {person: number, name: string, seat?: number, waiting?: boolean}} Someone
 */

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
  return seats.flatMap(({ person, ...place }, seat) => (typeof person === "number" ? { ...place, person, seat } : []));
}

/**
 * @param {View} view
 * @returns {Someone[]}
 */
export const everyone = (view) => [...seated(view), ...view.watchers];

/**
 * @param {View} view
 * @param {number} who
 */
export const nameOf = (view, who) => everyone(view).find(({ person }) => person === who)?.name ?? "";

/** @param {View} view */
export const hasRoom = (view) => seated(view).length < view.most_players;

/** What being removed from the game in play does to a player. @param {View} view */
export function costOfRemoving({ options, score }) {
  if (score?.keeps === "counts")
    return _("They keep their row until the chips are counted. Count theirs before they go.");
  if (score) return _("They are out of this game and forfeit their chips.");
  return options.open_ended
    ? _("They check or fold for the rest of this hand, and then leave with their chips.")
    : _("They are out of this game and forfeit their chips. To keep them in it, let a bot stand in.");
}

/**
 * The few words that go with a name, the most telling first.
 * @param {Someone} someone
 * @param {View} view
 */
export function remarks(someone, view) {
  const { person, bot, stand_in, absent, sitting_out, leaving, waiting, kept } = someone;
  const here = view.sharing.some((each) => each.person === person);
  return [
    person === readerOf(view)?.person && _("You"),
    absent && !bot && _("Away"),
    person === view.owner ? _("Host") : person === view.host && _("Deputy"),
    view.helped.includes(person) && _("Has help"),
    here && view.sharing.length < everyone(view).length && _("This phone"),
    bot && (LEVELS[bot] ?? _("Bot")),
    stand_in && _("A bot is standing in"),
    kept ? _("Seat kept") : sitting_out && _("Sitting out"),
    someone.buying && _("Buying chips"),
    someone.owes_blind && !sitting_out && _("Waits for the big blind"),
    leaving && _("Leaving"),
    waiting && _("Waiting for a seat"),
  ].filter((words) => typeof words === "string");
}
