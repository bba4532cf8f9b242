// Gettext in the browser. The server puts the page's language in #catalogue.

/** @typedef {Record<string, string | number>} Values */

/** @type {{messages: Record<string, string[] | undefined>, plurals: string}} */
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "");
const messages = new Map(Object.entries(catalogue.messages));

export const language = document.documentElement.lang;

const REGIONAL = new RegExp(`^${language}-([a-z]{2}|[0-9]{3})$`, "i");

/** The language with the reader's region, if their browser names one for it. Numbers follow this. */
export const locale = globalThis.navigator?.languages?.find((tag) => REGIONAL.test(tag)) ?? language;

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/**
 * A Hebrew or Arabic name would otherwise change places with the names and numbers beside it.
 * @param {string} words
 */
const isolate = (words) => (RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words);

/**
 * @param {string} pattern
 * @param {Values} values
 */
export function fill(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => isolate(String(values[name] ?? whole)));
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return fill(messages.get(message)?.[0] ?? message, values);
}

/**
 * A message whose translation depends on where it stands.
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return fill(messages.get(`${context}\x04${message}`)?.[0] ?? message, values);
}

/**
 * A message about a number of things, which it calls `{n}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  const whole = Math.abs(Math.trunc(count));
  const form = Number(catalogue.plurals[whole < 100 ? whole : 100 + (whole % 100)]);
  const pattern = messages.get(singular)?.[form] ?? (count === 1 ? singular : plural);
  return fill(pattern, { n: count, ...values });
}

const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);

/** @param {string[]} names */
export const listing = (names) => lists.format(names.map(isolate));
