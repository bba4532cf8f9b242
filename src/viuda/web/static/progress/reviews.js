// Reviews on their way into the journal. One that is awaited is noted, so that a later page can fetch it.

import { api, ApiError } from "../page/server/api.js";
import { tokenFor } from "../page/storage/identity.js";
import { namesAfter, read, write } from "../page/storage/storage.js";
import { afterReview, journalOf, keepJournal } from "./journal.js";

/** @import {Review} from "#views" */

/** After it comes a table, and under it lies the person whose game it was. */
const AWAITED = "viuda:unreviewed:";
const RETRY_MS = 10_000;
/** The statuses of a table that is gone, or no longer knows this browser or that game. */
export const BEYOND_REACH = [401, 403, 404, 409, 422];

/** The requests under way, by address. @type {Map<string, Promise<Review>>} */
const asking = new Map();

/**
 * The review of somebody's last game at a table, which goes into this browser's journal.
 * @param {string} table
 * @param {string} person
 * @param {string | null} token
 */
export function reviewed(table, person, token) {
  const address = `api/tables/${encodeURIComponent(table)}/review?as=${person}`;
  /** @param {Review} review */
  function enter(review) {
    const { game, first_hand, decisions } = review;
    const entry = { id: `${table} ${first_hand}`, at: Date.now(), table };
    if (game) keepJournal(game, afterReview(journalOf(game), entry, decisions));
    write(AWAITED + table, null);
    return review;
  }
  const review = asking.get(address) ?? api(address, { token }).then(enter).finally(() => asking.delete(address));
  asking.set(address, review);
  return review;
}

/** @type {(table: string, person: number) => void} */
export const awaitReview = (table, person) => write(AWAITED + table, String(person));

export const awaitedReviews = () => namesAfter(AWAITED);

/**
 * Resolves when the table's awaited review, if any, is in the journal or can never be had.
 * @param {string} table
 */
export async function catchUp(table, token = tokenFor(table)) {
  for (let person; (person = read(AWAITED + table)); ) {
    await reviewed(table, person, token).catch(async (problem) => {
      if (!(problem instanceof ApiError)) throw problem;
      if (problem.code !== "bad_answer" && BEYOND_REACH.includes(problem.status)) write(AWAITED + table, null);
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    });
  }
}
