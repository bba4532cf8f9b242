// The games that are still in play, and so are not in the ledger yet.

import { element, find, icon } from "../../page/dom.js";
import { listing } from "../../page/i18n.js";
import { mark, refill } from "../../page/nodes.js";
import { onView } from "../session.js";
import { tableAddress } from "../tables/tables.js";

/** @param {import("#views").ClubTable} table */
function row({ table, title, players }) {
  const names = element("small", { class: "soft" }, listing(players.map(({ name }) => name)));
  const words = element("span", {}, element("strong", {}, title), names);
  return element("li", {}, element("a", { class: "entry", href: tableAddress(table) }, words, icon("forward")));
}

onView(({ tables }) => {
  const inPlay = tables.filter(({ phase }) => phase === "playing");
  refill(find("#unbooked ul", HTMLElement), inPlay.map(row));
  mark(find("#unbooked", HTMLElement), { hidden: !inPlay.length });
});
