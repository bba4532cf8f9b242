// A game with real cards in words, for the scoreboard and for the judge.

import { showMoney, showNumber } from "../page/amounts.js";
import { _, listing, ngettext } from "../page/i18n.js";

/** @typedef {import("#views").TableView} View */

/**
 * @param {View} view
 * @param {number[]} losers As the server takes them: none if all tied.
 */
export function paying(view, losers) {
  if (!losers.length) return _("All tied: nobody pays");
  const names = listing(losers.map((seat) => view.seats[seat].name));
  return ngettext("{names} pays a chip", "{names} pay a chip each", losers.length, { names });
}

const AT_ONE_TABLE = 5;

/** The widow games seat nine at one table. @param {View} view */
export const isACrowd = ({ seats, score }) => score?.keeps !== "deals" && seats.length > AT_ONE_TABLE;

/** In order of play, or by name where there are several tables. @param {View} view */
export function seatsToList(view) {
  const seats = [...view.seats.keys()];
  return isACrowd(view) ? seats.sort((one, other) => view.seats[one].name.localeCompare(view.seats[other].name)) : seats;
}

/** @param {View} view */
export const inTheDeal = ({ seats }) => seats.flatMap(({ dealt_in }, seat) => (dealt_in ? seat : []));

/**
 * To say that everybody has the lowest hand is to say that all tied.
 * @param {View} view
 * @param {number[]} lowest
 */
export const losersAmong = (view, lowest) => (lowest.length < inTheDeal(view).length ? lowest : []);

/** @param {View} view */
export function facts({ score, rebuys, rebuy_stakes, options, hundredths_of }) {
  const left = rebuys?.length ?? 0;
  return [
    !!score?.pot && _("Pot: {amount}", { amount: showMoney(score.pot, false, options.currency) }),
    left > 0 &&
      (rebuy_stakes
        ? ngettext("{n} rebuy left", "{n} rebuys left", left)
        : ngettext("{n} spare life left", "{n} spare lives left", left)),
    score?.keeps === "counts" &&
      !hundredths_of &&
      _("A stake buys {chips} chips", { chips: showNumber(Number(options.stack)) }),
  ].filter((fact) => typeof fact === "string");
}

/** @param {View} view */
export const notACount = ({ hundredths_of }) =>
  hundredths_of
    ? _("Type what their chips are worth, with at most two decimals.")
    : _("A count is a whole number of chips.");

/**
 * How the counts stand against the chips that were bought.
 * @param {(number | null)[]} counts
 * @param {number} bought
 * @param {(chips: number) => string} [written]
 */
export function balance(counts, bought, written = showNumber) {
  const sum = counts.reduce((/** @type {number} */ all, count) => all + (count ?? 0), 0);
  const values = {
    counted: written(sum),
    bought: written(bought),
    difference: written(Math.abs(sum - bought)),
  };
  if (sum === bought) return _("All {bought} are counted.", values);
  return sum < bought
    ? _("{counted} of {bought} counted: {difference} to go.", values)
    : _("{counted} of {bought} counted: {difference} too many.", values);
}
