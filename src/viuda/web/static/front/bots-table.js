// A table against bots, dealt at once.

import { pgettext } from "../page/i18n.js";
import { api } from "../page/server/api.js";
import { hostedGameRules } from "../page/storage/hosted-rules.js";
import { lastName, rememberTable, tableAddress } from "../page/storage/identity.js";
import { hostKey, newTable } from "./new-table.js";
import { ladderIn } from "../page/storage/bot-levels.js";

const USUAL_COUNT = 3;

/**
 * @param {string} game
 * @param {string} [name]
 * @param {{value: string}} [keyField]
 * @returns {Promise<string>} Its address.
 */
export async function openBotsTable(game, name = lastName(), keyField = { value: hostKey }) {
  const player = name || pgettext("name of a player who gave none", "Guest");
  // The stake and the timer were agreed with friends, and mean nothing against bots.
  const remembered = hostedGameRules(game, null);
  const { table, token } = await newTable(game, player, remembered, { real_cards: false, learning: true }, keyField);
  rememberTable(table, token, game);
  const { count = USUAL_COUNT, level: bot } = ladderIn(game);
  for (let seated = 0; seated < count; seated++) await api(`api/tables/${table}/seats`, { token, body: { bot } });
  await api(`api/tables/${table}/start`, { token, method: "POST" });
  return tableAddress(table);
}
