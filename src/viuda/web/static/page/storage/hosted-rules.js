// The rules that this browser last hosted each game with, as far as they were not the usual ones.

/** @typedef {Record<string, unknown>} Values */
/** @typedef {{game: Values, table: Values}} Hosted The game's own rules, and those of any table. */

/** @param {string} game */
const key = (game) => `viuda:rules:${game}`;

/**
 * @param {string} game
 * @returns {Hosted}
 */
export function hostedRules(game) {
  try {
    const kept = JSON.parse(localStorage.getItem(key(game)) ?? "");
    return { game: { ...kept.game }, table: { ...kept.table } };
  } catch {
    return { game: {}, table: {} };
  }
}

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
export function rememberRules(game, rules) {
  try {
    localStorage.setItem(key(game), JSON.stringify(rules));
  } catch {
    // Storage is turned off, so the next table starts with the usual rules.
  }
}
