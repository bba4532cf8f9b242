// The table's finished games, each with its date.

import { element } from "../../page/dom.js";
import { _, language, listing } from "../../page/i18n.js";

/** @typedef {{number: number, at: number, winners: string[]}} Game */

const dates = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {Game} game */
function line({ at, winners }) {
  const when = new Date(at * 1000);
  return element(
    "li",
    {},
    element("time", { class: "soft", datetime: when.toISOString() }, dates.format(when)),
    element("span", {}, listing(winners)),
  );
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
