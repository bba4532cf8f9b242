// Fetching the ledger: which part the reader has asked for, and that part as the server last gave it.

import { showMoney, showNumber } from "../../page/amounts.js";
import { ApiError } from "../../page/server/api.js";
import { currentPart } from "../screens.js";
import { call, onView, session } from "../session.js";
import { _, ngettext } from "../../page/i18n.js";

/** @import {Champions, ClubLedger, ClubView, EntryView} from "#views" */
/** @typedef {{ledger: ClubLedger, entries: EntryView[], moreEntries: boolean, nights: string[], moreNights: boolean, champions: Champions[]}} Books */

// As many entries, or nights, as the server gives at a time.
const A_PAGE = 50;
// A tournament changes its club at every hand, and all of a club's phones may share one address.
const REST_MS = 1_500;

/** The period is "night" until the reader picks one, so that it follows the latest. */
export const wanted = {
  period: "night",
  currency: /** @type {string | undefined} */ (undefined),
  entryPages: 1,
  nightPages: 1,
};

export const shown = { books: /** @type {Books | null} */ (null), problem: "" };

/** @type {((books: Books | null, view: ClubView) => void)[]} */
const listeners = [];

/** @param {(books: Books | null, view: ClubView) => void} draw */
export const onChange = (draw) => void listeners.push(draw);

/** @param {(books: Books, view: ClubView) => void} draw */
export const onBooks = (draw) => onChange((books, view) => books && draw(books, view));

export function redraw() {
  for (const draw of listeners) if (session.view) draw(shown.books, session.view);
}

/** What a result is in unless somebody says otherwise. @param {ClubView} view */
export const usualCurrency = ({ rules, game }) => rules[game].currency ?? shown.books?.ledger.currency ?? "";

/** @type {import("../../room/ledger-lines.js").Money} */
export const money = (amount, signed) => showMoney(amount, signed, shown.books?.ledger.currency);

/**
 * @param {string} list "entries" or "nights".
 * @param {string} key The field of a row that the next page comes before.
 * @param {number} pages
 * @param {Record<string, string>} [query]
 */
async function paged(list, key, pages, query) {
  const rows = [];
  for (let page = 0; page < pages && rows.length === page * A_PAGE; page++) {
    /** @type {Record<string, string>} */
    const before = page ? { before: rows[rows.length - 1][key] } : {};
    rows.push(...(await call(`${list}?${new URLSearchParams({ ...query, ...before })}`))[list]);
  }
  return { rows, more: rows.length === pages * A_PAGE };
}

/**
 * @param {typeof wanted} wish
 * @returns {Promise<Books>}
 */
async function fetchBooks({ period, currency, entryPages, nightPages }) {
  const query = new URLSearchParams({ period, plot: "true", ...(currency !== undefined && { currency }) });
  const [ledger, entries, nights, over] = await Promise.all([
    call(`ledger?${query}`),
    paged("entries", "entry", entryPages, { period }),
    paged("nights", "night", nightPages),
    session.view?.seasons.length === 1 ? { seasons: [] } : call("champions"),
  ]);
  return {
    ledger,
    entries: entries.rows,
    moreEntries: entries.more,
    nights: nights.rows.map(({ night }) => night),
    moreNights: nights.more,
    champions: over.seasons,
  };
}

let latest = 0;
let timer = 0;
let restUntil = 0;
/** The club's version when the books were last asked for, or null if that failed. */
let askedAt = /** @type {number | null} */ (null);

/** @param {Partial<typeof wanted>} [wish] */
export async function load(wish) {
  const mine = ++latest;
  clearTimeout(timer);
  [timer, restUntil, askedAt] = [0, performance.now() + REST_MS, session.view?.version ?? null];
  try {
    const books = await fetchBooks({ ...Object.assign(wanted, wish) });
    if (mine === latest) Object.assign(shown, { books, problem: "" });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (mine !== latest) return;
    // What is on the page would now pass for another period's.
    Object.assign(shown, { problem: error.message }, wish && { books: null });
    askedAt = null;
  }
  redraw();
  keepUp();
}

function keepUp() {
  if (timer || !session.view || currentPart() !== "books" || askedAt === session.view.version) return;
  timer = setTimeout(() => load(), restUntil - performance.now());
}

onView(() => {
  keepUp();
  redraw();
});

/**
 * What a season ranks people by, in words.
 * @param {number} score
 * @param {{ranks_by: string, currency: string | null}} ranking
 */
export function showScore(score, { ranks_by, currency }) {
  if (ranks_by === "money") return showMoney(score, true, currency);
  if (ranks_by === "wins") return ngettext("{n} win", "{n} wins", score);
  return score === 1 ? _("1 point") : _("{points} points", { points: showNumber(score) });
}
