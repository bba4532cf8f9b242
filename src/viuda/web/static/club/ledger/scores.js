// What a season ranks people by, in words.

import { showMoney, showNumber } from "../../page/amounts.js";
import { _, ngettext } from "../../page/i18n.js";

/**
 * @param {number} score
 * @param {{ranks_by: string, currency: string | null}} ranking
 */
export function showScore(score, { ranks_by, currency }) {
  if (ranks_by === "money") return showMoney(score, true, currency);
  if (ranks_by === "wins") return ngettext("{n} win", "{n} wins", score);
  return score === 1 ? _("1 point") : _("{points} points", { points: showNumber(score) });
}
