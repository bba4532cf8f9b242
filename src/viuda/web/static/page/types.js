// What the server sends to both a table and a club, as docs/api.md describes it.

/**
 * A house rule on offer.
 * @typedef {object} Option
 * @property {string} name
 * @property {"flag" | "choice" | "blinds" | "number" | "numbers" | "decimal" | "currency"} kind
 * @property {string} label
 * @property {string} question
 * @property {boolean} common
 * @property {Record<string, unknown[]>[]} moot_when
 * @property {unknown} default
 * @property {Record<string, string>} [choices]
 * @property {number} [least]
 * @property {number} [most]
 * @property {number} [longest]
 * @property {"amounts" | "stake"} [in_money]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {number} least_players
 * @property {number} most_players
 * @property {string[]} bots
 * @property {Option[]} options
 */

/** @typedef {{games: Game[], table_options: Option[], reactions: string[]}} Offer */

/**
 * @typedef {object} Account
 * @property {number} person
 * @property {string} name
 * @property {string | null} bot
 * @property {number} games
 * @property {number} wins
 * @property {number} stakes
 * @property {number} rebuys
 * @property {number} paid
 * @property {number} taken
 * @property {number} balance
 */

/** @typedef {{from: string, to: string, amount: number}} Payment */

export {};
