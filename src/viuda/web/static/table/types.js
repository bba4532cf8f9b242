// What the server sends to the page around the board, as docs/api.md describes it.

/** @typedef {import("../board/types.js").View} View */
/** @typedef {import("../board/types.js").GameEvent} GameEvent */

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
 * Someone in a seat, or watching.
 * @typedef {object} Someone
 * @property {number} person
 * @property {string} name
 * @property {number} [seat]
 * @property {string | null} [bot]
 * @property {boolean} [stand_in]
 * @property {boolean} [absent]
 * @property {boolean} [sitting_out]
 * @property {boolean} [leaving]
 * @property {boolean} [kept]
 * @property {boolean} [buying]
 * @property {boolean} [owes_blind]
 * @property {boolean} [waiting]
 */

/**
 * @typedef {object} PastHand
 * @property {number} hand
 * @property {string} game
 * @property {string[]} names
 * @property {GameEvent[]} events
 * @property {import("../board/types.js").Result} result
 */

/** @typedef {PastHand & {clockwise: boolean, steps: import("../board/types.js").Step[]}} Replay */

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
/** @typedef {{hand: number, step: number, mistake: boolean, text: string, reason: string}} Decision */

export {};
