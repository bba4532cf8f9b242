// A tournament's clock, tables and places in words.

import { showMoney, showNumber } from "../page/amounts.js";
import { _, listing, ngettext, pgettext } from "../page/i18n.js";

/** @import {ClockView, EntrantView, LevelView, TournamentView} from "#views" */

/** @param {number | null} number */
export const tableName = (number) => (number ? _("Table {number}", { number }) : _("Final table"));

/**
 * @param {number | null} number Of the table.
 * @param {number | null} seat Only a real table's is known.
 */
export const seatName = (number, seat) =>
  seat ? _("{table}, seat {seat}", { table: tableName(number), seat }) : tableName(number);

/**
 * @param {TournamentView} tournament
 * @param {EntrantView} entrant
 */
export const seatOf = ({ tables }, { table, seat }) =>
  seatName(tables.find((each) => each.table === table)?.number ?? null, seat);

/** @param {number} number */
export const levelName = (number) => _("Level {number}", { number });

/** @param {Pick<LevelView, "blinds">} level */
export const blindsOf = ({ blinds }) =>
  blinds ? blinds.map(showNumber).join(" / ") : pgettext("in a tournament", "Break");

/** @param {LevelView} level */
export const lengthOf = ({ minutes = 0, hands }) =>
  hands ? ngettext("{n} hand", "{n} hands", hands) : _("{minutes} min", { minutes: showNumber(minutes) });

/**
 * @param {ClockView} clock
 * @param {number} age Seconds since the server read it.
 */
export function timeLeft({ seconds_left, hands_left, running }, age) {
  if (hands_left !== null) return ngettext("{n} hand", "{n} hands", hands_left);
  if (seconds_left === null) return "";
  const left = Math.ceil(Math.max(seconds_left - (running ? age : 0), 0));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
}

/** @param {TournamentView} tournament */
export function headline({ stage, clock, players, last_deal }) {
  if (stage === "open") return _("Not started yet");
  if (stage === "called_off") return _("Called off");
  if (stage === "paused") return _("Paused");
  if (stage === "running") {
    if (last_deal) return _("Last deal");
    return clock.break ? pgettext("in a tournament", "Break") : levelName(clock.level);
  }
  const names = players.filter(({ place }) => place === 1).map(({ name }) => name);
  return ngettext("{names} wins!", "{names} win!", names.length, { names: listing(names) });
}

/** In a break the blinds that are shown are already the next. @param {ClockView} clock */
export function whatIsNext(clock) {
  const next = clock.levels[clock.index + 1];
  if (clock.break) return "";
  return next ? _("Next: {blinds}", { blinds: blindsOf(next) }) : _("This is the last level.");
}

/** @param {TournamentView} tournament */
export function theField({ stage, players, options, stake, currency }) {
  const left = players.filter(({ place }) => !place).length;
  const stakes = players.reduce((sum, { rebuys }) => sum + 1 + rebuys, 0);
  if (stage === "called_off") return _("Nobody pays.");
  if (stage === "finished" && stakes > players.length)
    return _("Pot: {amount}", { amount: showMoney(stake * stakes, false, currency) });
  if (stage === "open" || stage === "finished") {
    return ngettext("{n} player pays {stake}.", "{n} players pay {stake} each.", players.length, {
      stake: showMoney(stake, false, currency),
    });
  }
  return _("Still in: {left} of {all} · Average stack: {chips}", {
    left,
    all: players.length,
    chips: showNumber(Math.round((options.stack * stakes) / left)),
  });
}

/** @param {TournamentView} tournament */
export const entryWords = ({ entry_open, options }) =>
  entry_open && options.entry_until
    ? _("Late entries and rebuys until the end of level {number}.", { number: options.entry_until })
    : "";

/**
 * How things stand for the reader, if they play.
 * @param {TournamentView} tournament
 */
export function ownWords(tournament) {
  const { stage, players, me, entry_open, currency } = tournament;
  const own = players.find(({ member }) => member === me?.member);
  if (!own || stage === "open" || stage === "called_off") return "";
  if (own.place) return entry_open ? _("You are out, but you can still rebuy.") : ownResult(own, currency);
  if (!own.table) return _("You get a seat as soon as a hand ends.");
  return own.seat ? _("Your seat: {seat}", { seat: seatOf(tournament, own) }) : "";
}

/**
 * @param {Pick<EntrantView, "place" | "prize">} entrant
 * @param {string | null} currency
 */
function ownResult({ place, prize }, currency) {
  const values = { place: place ?? "", prize: showMoney(prize, false, currency) };
  return prize
    ? _("You finish in place {place}, and win {prize}.", values)
    : _("You finish in place {place}.", values);
}
