// Who is playing where tonight, and a seat with one tap.

import { showMoney } from "../../page/amounts.js";
import { api } from "../../page/server/api.js";
import { element, find, icon, mark, refill } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { visits } from "../../page/storage/identity.js";
import { clubAddress } from "../../page/storage/memberships.js";
import { attempting } from "../../page/controls/toasts.js";
import { seatName } from "../../tournament/words.js";
import { belongs } from "../members/people.js";
import { club, onView, session } from "../session.js";
import { showMoment } from "../../page/dates.js";

/** @import {ClubTable, ClubView, Sitter, TournamentAtClub} from "#views" */

/** @param {string} table */
export const tableAddress = (table) => clubAddress(club, `t/${table}`);

/** @param {ClubTable["options"]} rules */
export const stakeInWords = ({ stake, currency }) => _("Stake: {amount}", { amount: showMoney(stake, false, currency) });

/**
 * @param {Sitter} sitter
 * @param {ClubView} view
 */
function plate({ name, member, bot }, { me, members }) {
  const guest = !bot && !members.some((each) => each.member === member && belongs(each));
  return element(
    "li",
    { class: member === me.member ? "row own" : "row" },
    bot && icon("bot"),
    element("bdi", {}, name),
    guest && element("small", {}, _("guest")),
  );
}

/**
 * @param {ClubTable} table
 * @param {boolean} free Whether a seat is, or a bot holds one that it would give up.
 * @param {string} about The id of the words that say which table it is.
 */
function seatButton({ table }, free, about) {
  const onclick = attempting(async () => {
    await api(`api/tables/${table}/seats`, { token: session.token, body: { wait: true } });
    location.assign(tableAddress(table));
  });
  const dress = { class: "button primary", "data-key": table, "aria-describedby": about, onclick };
  return element("button", dress, free ? _("Take a seat") : _("Wait for a seat"));
}

/**
 * @param {ClubTable} table
 * @param {ClubView} view
 * @param {string} about
 */
function ways(table, view, about) {
  const { players, waiting, phase, tournament, buy_ins, most_players } = table;
  /**
   * @param {string} words
   * @param {string} tone
   */
  const link = (words, tone) =>
    element("a", { class: tone, href: tableAddress(table.table), "aria-describedby": about }, words);
  if ([...players, ...waiting].some(({ member }) => member === view.me.member))
    return [link(_("Back to your table"), "button primary")];
  if (tournament || table.closed) return [link(_("Watch"), "button")];
  // Somebody who came to it as a guest keeps that place. The table asks how much, if there is a choice.
  const asGuest = visits().some((each) => each.table === table.table && each.token !== session.token);
  if (asGuest || (buy_ins && phase === "playing")) return [link(_("Go to the table"), "button primary")];
  const free = players.filter(({ bot }) => !bot || phase === "playing").length < most_players;
  return [seatButton(table, free, about), link(_("Watch"), "button")];
}

/**
 * @param {ClubTable} table
 * @param {ClubView} view
 */
function tableCard(table, view) {
  const { title, phase, options, players, waiting, tournament, most_players } = table;
  const stages = { lobby: _("Not started"), playing: _("In play"), finished: _("Finished") };
  const facts = [
    _("{taken} of {seats} seats", { taken: players.length, seats: most_players }),
    !tournament && stakeInWords(options),
    options.real_cards && _("Real cards"),
  ];
  const about = `table-${table.table}`;
  const number = tournament?.number;
  const name = number ? _("Tournament table {number}", { number }) : tournament ? _("Final table") : title;
  return element(
    "li",
    { class: "felt club-table stack" },
    element(
      "header",
      { id: about },
      element("h3", {}, name),
      element("span", { class: phase === "playing" ? "badge gold" : "badge" }, stages[phase]),
      element("p", { class: "soft small" }, facts.filter(Boolean).join(" · ")),
    ),
    players.length > 0 && element("ul", { class: "sitters" }, ...players.map((each) => plate(each, view))),
    waiting.length > 0 &&
      element("p", { class: "soft small" }, _("In line: {names}", { names: listing(waiting.map((each) => each.name)) })),
    element("div", { class: "answers" }, ...ways(table, view, about)),
  );
}

/** @param {TournamentAtClub} outline */
function tournamentLink({ tournament, stage, finished, at, entrants, own }) {
  /** @type {Record<string, string>} */
  const stages = {
    open: _("Not started"),
    running: _("In play"),
    paused: _("Paused"),
    finished: _("Finished"),
    called_off: _("Called off"),
  };
  const detail = own?.seat ? _("Your seat: {seat}", { seat: seatName(own.number, own.seat) }) : showMoment(at);
  const facts = `${ngettext("{n} player", "{n} players", entrants)} · ${detail}`;
  const badge = element("span", { class: finished ? "badge" : "badge gold" }, stages[stage]);
  const link = element(
    "a",
    { class: "panel signpost", href: clubAddress(club, `c/${club}/tournaments/${tournament}`) },
    icon("cup"),
    element("span", {}, element("strong", {}, _("Tournament"), " ", badge), element("small", { class: "soft" }, facts)),
    icon("forward"),
  );
  return element("li", {}, link);
}

/**
 * Those whose game is over come last.
 * @param {ClubTable} one
 * @param {ClubTable} other
 */
const inOrder = (one, other) =>
  Number(one.phase === "finished") - Number(other.phase === "finished") ||
  (one.tournament?.number ?? 0) - (other.tournament?.number ?? 0);

/** In the order in which they were first shown, so that none moves under a thumb. @type {Set<string>} */
const seen = new Set();

onView((view) => {
  const { tables, tournaments, me, members } = view;
  const [present, past] = [false, true].map((over) => tournaments.filter(({ finished }) => finished === over));
  for (const { table } of [...tables].sort(inOrder)) seen.add(table);
  const listed = [...seen].flatMap((id) => tables.filter(({ table }) => table === id));
  refill(find("#tables"), listed.map((table) => tableCard(table, view)));
  refill(find("#tournaments"), present.map(tournamentLink));
  refill(find("#past-tournaments ul"), past.map(tournamentLink));
  mark(find("#past-tournaments"), { hidden: !past.length });
  mark(find("#no-tables"), { hidden: tables.length + present.length > 0 });
  mark(find("#founded"), { hidden: !me.organiser || members.filter(belongs).length > 1 });
  mark(find("#new-tournament"), { href: clubAddress(club, `c/${club}/tournaments/new`) });
  mark(find('[data-opens="opening"]'), { class: tables.length ? "button" : "button primary" });
});

/** Whoever is given a seat in a tournament is taken to it, unless they are busy in a dialog. */
let waited = false;

onView(({ tables, me }) => {
  const seat = tables.find(({ tournament, players }) => tournament && players.some(({ member }) => member === me.member));
  if (seat && waited && !document.querySelector("dialog[open]")) location.assign(tableAddress(seat.table));
  waited = !seat;
});
