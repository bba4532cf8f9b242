// A tournament's lists: its players, tables, prizes and levels.

import { showMoney, showNumber } from "../page/amounts.js";
import { element, icon } from "../page/dom.js";
import { _, listing, ngettext } from "../page/i18n.js";
import { blindsOf, lengthOf, seatOf, tableName } from "./words.js";

/** @import {EntrantView, TournamentView} from "#views" */

/**
 * Those who are still in come first, by their chips. With real cards they are at their tables instead.
 * @param {TournamentView} tournament
 * @param {(entrant: EntrantView) => Node | false} control
 */
export function playerRows({ players, stage, me, currency }, control) {
  const ranked = stage !== "open" && stage !== "called_off";
  return players.filter(({ seat }) => !seat).map((entrant, index) => {
    const { member, name, bot, chips, table, place, prize, sitting_out, rebuys } = entrant;
    const figure = table ? showNumber(chips ?? 0) : prize > 0 && showMoney(prize, false, currency);
    return element(
      "li",
      { "data-out": !!place && stage !== "finished", "aria-current": member === me?.member || null },
      ranked && element("span", { class: "entrant-place" }, place ?? index + 1),
      element(
        "span",
        { class: "entrant-name" },
        element("bdi", {}, name),
        " ",
        bot && element("span", { class: "badge" }, _("Bot")),
        sitting_out && element("span", { class: "badge" }, _("Sitting out")),
        !!place && stage !== "finished" && element("span", { class: "badge" }, _("Out")),
        rebuys > 0 && element("span", { class: "badge" }, ngettext("{n} rebuy", "{n} rebuys", rebuys)),
      ),
      figure && element("strong", { "data-prize": !table }, figure),
      control(entrant),
    );
  });
}

/**
 * @param {TournamentView} tournament
 * @param {(table: string) => string | null} address Null for a table that the reader cannot go to.
 */
export function tableRows({ tables, players }, address) {
  return tables.map(({ table, number }) => {
    const names = players.filter((each) => each.table === table).map(({ name }) => name);
    const words = element(
      "span",
      {},
      element("strong", {}, tableName(number)),
      element("span", { class: "soft small" }, listing(names.sort())),
    );
    const href = address(table);
    const link = element("a", { href, "data-key": table }, words, icon("eye"));
    return element("li", {}, href ? link : words);
  });
}

/**
 * Real tables, seat by seat.
 * @param {TournamentView} tournament
 * @param {(entrant: EntrantView, ...parts: Node[]) => Node} plate
 */
export const seatingRows = ({ tables, players }, plate) =>
  tables.map(({ table, number }) =>
    element(
      "li",
      {},
      element("strong", {}, tableName(number)),
      ...players
        .filter((each) => each.table === table)
        .sort((one, other) => Number(one.seat) - Number(other.seat))
        .map((each) => plate(each, element("span", { class: "entrant-place" }, each.seat), element("bdi", {}, each.name))),
    ),
  );

/** @param {TournamentView} tournament */
export const moveRows = (tournament) =>
  tournament.players
    .filter(({ moved }) => moved)
    .map((each) => element("li", {}, element("bdi", {}, each.name), " → ", element("strong", {}, seatOf(tournament, each))));

/** @param {TournamentView} tournament */
export const prizeRows = ({ prizes, currency }) =>
  prizes.map((prize, index) =>
    element(
      "li",
      {},
      element("span", { class: "entrant-place" }, index + 1),
      element("strong", { "data-prize": true }, showMoney(prize, false, currency)),
    ),
  );

/** @param {TournamentView} tournament */
export function levelRows({ clock, stage }) {
  let number = 0;
  return clock.levels.map((level, index) =>
    element(
      "li",
      { "aria-current": (index === clock.index && stage !== "open") || null },
      element("span", { class: "entrant-place" }, level.blinds && ++number),
      element("span", { class: "entrant-name" }, blindsOf(level)),
      index < clock.levels.length - 1 && element("span", { class: "soft" }, lengthOf(level)),
    ),
  );
}
