// The games that are still in play, and so are not in the ledger yet.

import { element, find, icon, mark, refill } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { clubAddress } from "../../page/storage/memberships.js";
import { club, onView } from "../session.js";
import { tableAddress } from "../tables/tables.js";

/**
 * @param {string} href
 * @param {string} title
 * @param {string} players
 */
function row(href, title, players) {
  const words = element("span", {}, element("strong", {}, title), element("small", { class: "soft" }, players));
  return element("li", {}, element("a", { class: "entry", href }, words, icon("forward")));
}

onView(({ tables, tournaments }) => {
  const rows = [
    ...tournaments
      .filter(({ stage }) => stage === "running" || stage === "paused")
      .map(({ tournament, entrants }) =>
        row(clubAddress(club, `c/${club}/tournaments/${tournament}`), _("Tournament"), ngettext("{n} player", "{n} players", entrants)),
      ),
    ...tables
      .filter(({ phase, tournament }) => phase === "playing" && !tournament)
      .map(({ table, title, players }) => row(tableAddress(table), title, listing(players.map(({ name }) => name)))),
  ];
  refill(find("#unbooked ul"), rows);
  mark(find("#unbooked"), { hidden: !rows.length });
});
