// What the server sends to the page around the board, as docs/api.md describes it.

/** @typedef {import("../board/types.js").View} View */
/** @typedef {import("../board/types.js").GameEvent} GameEvent */

/** @typedef {import("../page/types.js").Option} Option */
/** @typedef {import("../page/types.js").Game} Game */
/** @typedef {import("../page/types.js").Offer} Offer */
/** @typedef {import("../page/types.js").Account} Account */
/** @typedef {import("../page/types.js").Payment} Payment */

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

/** @typedef {{hand: number, step: number, mistake: boolean, text: string, reason: string}} Decision */

export {};
