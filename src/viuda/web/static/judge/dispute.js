// A dispute at a table with real cards: the table says what is wild, and takes the verdict.

import { api } from "../page/server/api.js";
import { _ } from "../page/i18n.js";
import { tableAddress, tokenFor } from "../page/storage/identity.js";
import { inTheDeal, losersAmong, paying } from "../room/score-words.js";

/** @typedef {import("#views").TableView} View */
/** @typedef {Awaited<ReturnType<typeof fetchDispute>>} Dispute */

const fields = new URLSearchParams(location.hash.slice(1));
const [table, turn] = [fields.get("table") ?? "", Number(fields.get("turn"))];
const address = `api/tables/${encodeURIComponent(table)}`;
const token = table ? tokenFor(table) : null;

/** What tells this dispute from others. It is empty if the judge was opened on its own. */
export const disputeName = table && `${table}:${turn}:${fields.get("seats")}`;

export const backToTheTable = () => tableAddress(table);

export async function fetchDispute() {
  /** @type {[View, {wild: string | null, jokers: number, text: string}]} */
  const [view, wilds] = await Promise.all([api(address, { token }), api(`${address}/wild`)]);
  const asked = fields.get("seats")?.split(".") ?? [];
  const seats = inTheDeal(view).filter((seat) => asked.includes(String(seat)));
  const stale = view.turn !== turn;
  return { view, ...wilds, seats, stale, names: seats.map((seat) => view.seats[seat].name) };
}

/**
 * How a verdict is entered in the score, if it can be.
 * @param {Dispute} dispute
 * @param {number[]} holders The places of the lowest hands, or of the best.
 * @param {boolean} lowest
 */
export function entryFor({ view, seats }, holders, lowest) {
  if (!view.me?.can.includes("paid") || !(lowest || view.options.all_but_best_pay)) return null;
  const held = holders.map((place) => seats[place]);
  const others = inTheDeal(view).filter((seat) => !held.includes(seat));
  const losers = losersAmong(view, lowest ? held : others);
  return {
    words: _("Enter it: {entry}", { entry: paying(view, losers) }),
    send: () => api(`${address}/actions`, { token, body: { action: "paid", seats: losers, turn } }),
  };
}
