// Numbers as people type them, and as they read them.

import { language } from "./i18n.js";

// A currency or a unit of time. Other letters may change the amount, as in "2k", so they are refused.
const UNIT =
  /\p{Sc}|:-$|^kr\.?|(kr|sek|eur|euros?|s|secs?|seg|seconds?|segundos?|segons?|sekunder)\.?$/giu;

/**
 * "0,50", "0.50", ",5" and "0,50 €" are one amount, and so are "1000", "1 000" and "1.000".
 * @param {string} typed
 * @returns {number} NaN if it is no amount, or has more than two decimals.
 */
export function readAmount(typed) {
  const bare = typed
    .normalize("NFKC")
    .replace(/[\s'’]/g, "")
    .replace(UNIT, "");
  const parts = /^(\d*|[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/.exec(bare);
  if (!parts || !/\d/.test(bare) || (parts[2] && parts[2] === parts[3])) return NaN;
  return Number(`${parts[1].replace(/\D/g, "")}.${parts[4] ?? ""}0`);
}

/**
 * As the engine counts them.
 * @param {string} typed
 * @param {string | null} [currency] Where chips are its hundredths.
 * @returns {number} No whole number, unless it is an amount of chips.
 */
export const readChips = (typed, currency) =>
  currency ? Math.round(readAmount(typed) * 100) : readAmount(typed);

const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/** @param {number} number */
export const showNumber = (number) => numbers.format(number);

/**
 * With two decimals or none, as money is written.
 * @param {number} amount
 * @param {boolean} [signed]
 * @param {string | null} [currency] Its ISO code. Without one it is a plain number.
 */
export function showMoney(amount, signed = false, currency = null) {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  return amount
    .toLocaleString(language, {
      ...(currency && { style: "currency", currency }),
      minimumFractionDigits,
      maximumFractionDigits: 2,
      signDisplay: signed ? "exceptZero" : "auto",
    })
    .replace("-", "−");
}
