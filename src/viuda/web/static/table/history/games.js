// The table's finished games, each with its date.

import { element } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { showMoment } from "../../page/dates.js";

/** @typedef {{number: number, at: number, winners: string[]}} Game */

/** @param {Game} game */
function line({ at, winners }) {
  const when = element("time", { class: "soft", datetime: new Date(at * 1000).toISOString() }, showMoment(at));
  return element("li", {}, when, element("span", {}, listing(winners)));
}

/** @param {Game[]} games */
export const datedGames = (games) =>
  games.length > 0 &&
  element(
    "details",
    {},
    element("summary", {}, _("Who won each game, and when")),
    element("ul", { class: "dated-games" }, ...games.map(line)),
  );
