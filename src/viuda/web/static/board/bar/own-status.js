// How the reader stands at the table, and who pays for the next game, in words.

import { showNumber } from "../../page/amounts.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { forMoney, ownSeat, readerOf, showAmount, showChips } from "../scene.js";

/** @import {Scene, Seat} from "../scene.js" */

const MOST_NAMES = 3;

/** @param {Scene} scene */
export const inLine = ({ watchers, me }) =>
  !!watchers?.some(({ person, waiting }) => waiting && person === me?.person);

export const rebuyPrice = () => ({
  title: _("Buy more chips?"),
  detail: _("It costs one more stake, which goes in the ledger."),
  label: _("Pay a stake"),
});

/** What someone whose seat was only kept must agree to. */
export const joiningPrice = () => ({
  title: _("Join this game?"),
  detail: _("It costs one stake, which goes in the ledger."),
  label: _("Pay a stake"),
});

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function inASeat(scene, seat) {
  const openEnded = scene.options?.open_ended;
  if (seat.leaving)
    return openEnded ? _("You leave with your chips after this hand.") : _("You have left this game.");
  if (scene.me?.blind) {
    return _("This device came in after the deal, so it sees your cards from hand {number}.", {
      number: scene.me.sees_from ?? "",
    });
  }
  if (seat.buying) return _("Your new chips come before the next hand.");
  if (seat.kept) {
    return openEnded
      ? _("You were away at the start, and have paid nothing.")
      : _("You were away at the start, and paid nothing. Your seat is kept for the next game.");
  }
  if (seat.sitting_out) {
    return seat.dealt_in && !seat.folded && !scene.hand_over
      ? _("You are sitting out, so you check or fold.")
      : _("You are sitting out.");
  }
  if (seat.idle && seat.dealt_in && !seat.folded)
    return _("You sat out, so you check or fold. You are back from the next hand.");
  if (seat.dealt_in) return "";
  if (!seat.chips) return _("You are out of chips, and watching.");
  return seat.owes_blind
    ? _("You are dealt in when the big blind reaches you.")
    : _("You join the next hand.");
}

/**
 * Why the reader is not playing as usual, if they are not.
 * @param {Scene} scene
 */
export function standing(scene) {
  const seat = ownSeat(scene);
  if (!scene.me || !readerOf(scene)) return "";
  if (seat) return inASeat(scene, seat);
  if (inLine(scene)) {
    return scene.options?.open_ended && !scene.finished
      ? _("You get a seat when one is free between hands.")
      : _("You join the next game.");
  }
  const { pocket } = scene.me;
  if (!pocket) return _("You are watching.");
  if (scene.hundredths_of) {
    return _("You left with {amount}, which is yours to play with if you sit down again.", {
      amount: showChips(pocket, scene),
    });
  }
  return ngettext(
    "You left with {chips} chip, which is yours if you sit down again.",
    "You left with {chips} chips, which are yours if you sit down again.",
    pocket,
    { chips: showNumber(pocket) },
  );
}

/** @param {Scene} scene Between games. */
function priceOfTheGame(scene) {
  const { payers, options, buy_ins } = scene;
  const me = readerOf(scene);
  if (!options || !forMoney(scene) || !payers || payers.length < 2) return "";
  if (!buy_ins) {
    return ngettext("{n} player pays {stake}.", "{n} players pay {stake} each.", payers.length, {
      stake: showAmount(options.stake, scene),
    });
  }
  if (!me || !payers.includes(me.person)) return "";
  return _("You buy in for {amount}.", { amount: showAmount(me.buy_in, scene) });
}

/** @param {string[]} away */
function spared(away) {
  if (away.length > MOST_NAMES) {
    return ngettext(
      "{n} player is away, and will not play or pay.",
      "{n} players are away, and will not play or pay.",
      away.length,
    );
  }
  return ngettext(
    "{names} is away, and will not play or pay.",
    "{names} are away, and will not play or pay.",
    away.length,
    { names: listing(away) },
  );
}

/** @param {Scene} scene Between games. */
export function whoPays(scene) {
  const { payers, seats } = scene;
  if (!payers) return "";
  const away = seats
    .filter(({ person, leaving }) => person && !leaving && !payers.includes(person))
    .filter(({ bot }) => !bot)
    .map(({ name }) => name);
  return [priceOfTheGame(scene), away.length > 0 && spared(away)].filter(Boolean).join(" ");
}
