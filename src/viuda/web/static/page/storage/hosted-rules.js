// The rules that this browser last hosted each game with, as far as they were not the usual ones.

import { readJson, write } from "./storage.js";

/** @typedef {Record<string, unknown>} Values */
/** @typedef {{game: Values, table: Values}} Hosted The game's own rules, and those of any table. */

/**
 * @param {string} game
 * @returns {Hosted}
 */
function hostedRules(game) {
  const kept = readJson(`viuda:rules:${game}`);
  return { game: { ...kept.game }, table: { ...kept.table } };
}

/** @param {string} game */
export const allHostedRules = (game) => ({ ...hostedRules(game).game, ...hostedRules(game).table });

/**
 * The game's own rules. Blinds that were money mean nothing in chips, or in another currency.
 * @param {string} game
 * @param {unknown} currency That of the table which they are for.
 */
export function hostedGameRules(game, currency) {
  const { game: rules, table } = hostedRules(game);
  if ((table.currency ?? null) !== (currency ?? null)) delete rules.blinds;
  return rules;
}

/**
 * @param {string} game
 * @param {Hosted} rules
 */
export const rememberRules = (game, rules) => write(`viuda:rules:${game}`, JSON.stringify(rules));
