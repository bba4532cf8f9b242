// Numbers as people type them, and as they read them.

import { locale } from "./i18n.js";

// `languages/money.py` reads amounts in the same way, and the tests hold the two together.
const AMOUNT = new RegExp(
  String.raw`^([^\d.,']*(?:kr|fr|s/)\.|[^\d.,']*) ?` +
    String.raw`(\d{0,15}|[1-9]\d?(?:,\d\d){1,5},\d{3}|[1-9]\d{0,2}([.,' ])\d{3}(?:\3\d{3}){0,3})` +
    String.raw`(?: ?[.,:]-|([.,']) ?(\d{0,2}))?([^\d.,']*\.?)$`,
);
const LONGEST = 60;
/** What may stand beside an amount, and in which currencies. Anything else may change it: "2 mil". */
const MARKS = Object.entries({
  "€|euros?": "EUR",
  "£|pounds?|libras?|pund|lliur(a|es)": "GBP",
  "[$]": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP CUP BRL",
  "dollars?|d[oóò]lar(e?s)?": "USD CAD AUD NZD SGD HKD TWD",
  "pesos?": "MXN ARS CLP COP UYU DOP CUP",
  "kr|kron(a|or|er?)|krónur|coron(as?|es)": "SEK NOK DKK ISK",
  "¥|円|[yi]en(e?s)?": "JPY",
  "fr|francs?|francos?": "CHF",
  "r[$]|real|reais|reales": "BRL",
  "s/|sol(es)?": "PEN",
  "zł": "PLN",
  "kč": "CZK",
  "₹": "INR",
  "s|secs?|seg|seconds?|segundos?|segons?|sekunder": "",
});
const LISTED = MARKS.flatMap(([, users]) => users.split(" "));

/**
 * Whether a sign or a word may stand for this currency, or without one, for any.
 * @param {string} mark
 * @param {string | null} [currency]
 * @returns {boolean}
 */
function fits(mark, currency) {
  const known = MARKS.find(([spelling]) => new RegExp(`^(${spelling})$`).test(mark));
  if (known) return !currency || known[1].split(" ").includes(currency);
  const codes = currency ? [currency] : LISTED;
  // A country may stand before a sign that several share, as in MX$ or Dkr.
  const [, country, sign] = /^([a-z]{1,2})([$¥]|kr)$/.exec(mark) ?? [];
  if (country) return codes.some((code) => code.startsWith(country.toUpperCase()) && fits(sign, code));
  if (/^\p{Sc}$/u.test(mark)) return mark !== "¢" && !(currency && LISTED.includes(currency));
  return codes.includes(mark.toUpperCase());
}

/** @param {string | null} [currency] */
export const hasDecimals = (currency) =>
  !currency ||
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits !== 0;

/**
 * "0,50", "0'5", ",5" and "0,50 €" are one amount, and so are "1000", "1 000" and "1.000".
 * @param {string} typed
 * @param {string | null} [currency]
 * @param {boolean} [fractions] It may have decimals even if the currency has none.
 * @returns {number} NaN if it might mean another amount, names another currency or has too many decimals.
 */
export function readAmount(typed, currency, fractions = false) {
  const plain = typed.replace(/[’‘´`]/g, "'").normalize("NFKC").toLowerCase();
  const text = plain.trim().replace(/\s+/g, " ").replace(/[–—]/g, "-");
  const parts = text.length <= LONGEST && AMOUNT.exec(text);
  if (!parts) return NaN;
  const [, before, whole, group, point, part = "", after] = parts;
  const marks = `${before} ${after}`.split(/[ .]/).filter(Boolean);
  if (!(whole + part) || (group && group === point) || !marks.every((mark) => fits(mark, currency))) return NaN;
  const amount = Number(`${whole.replace(/\D/g, "")}.${part}0`);
  return fractions || Number.isInteger(amount) || hasDecimals(currency) ? amount : NaN;
}

/**
 * As the engine counts them.
 * @param {string} typed
 * @param {string | null} [currency] Where chips are its hundredths.
 * @returns {number} No whole number, unless it is an amount of chips.
 */
export const readChips = (typed, currency) =>
  currency ? Math.round(readAmount(typed, currency, true) * 100) : readAmount(typed);

const numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });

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
    .toLocaleString(locale, {
      ...(currency && { style: "currency", currency }),
      minimumFractionDigits,
      maximumFractionDigits: 2,
      signDisplay: signed ? "exceptZero" : "auto",
    })
    .replace("-", "−");
}
