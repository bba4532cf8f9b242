// What the server sends about a club, as docs/api.md describes it.

/** @import {Account, Payment} from "../page/types.js" */

/**
 * @typedef {object} Member
 * @property {number} member
 * @property {string} name
 * @property {"guest" | "removed" | "member" | "organiser"} role
 * @property {boolean} device
 * @property {{member: number, name: string}[]} merged
 */

/** @typedef {{request: number, member: number, name: string}} Request */
/** @typedef {import("../board/types.js").Request & {table: string}} TableRequest */
/** @typedef {{person: number, member: number | null, name: string, bot: string | null}} Sitter */
/** @typedef {{tournament: string, stage: string, finished: boolean, at: number, entrants: number}} Tournament */

/**
 * @typedef {object} Table
 * @property {string} table
 * @property {{tournament: string, number: number} | null} tournament
 * @property {string} title
 * @property {Record<string, any>} options
 * @property {{least: number, most: number} | null} buy_ins
 * @property {"lobby" | "playing" | "finished"} phase
 * @property {number} most_players
 * @property {Sitter[]} players
 * @property {Sitter[]} waiting
 */

/**
 * @typedef {object} Club
 * @property {string} title
 * @property {string} tag
 * @property {number} version
 * @property {string | null} url The invitation, for an organiser.
 * @property {{member: number, name: string, organiser: boolean}} me
 * @property {Member[]} members
 * @property {Request[]} requests
 * @property {TableRequest[]} table_requests
 * @property {Table[]} tables
 * @property {Tournament[]} tournaments
 * @property {string} game
 * @property {Record<string, Record<string, any>>} rules
 * @property {string} notes
 * @property {string | null} zone
 * @property {string} tonight
 * @property {string | null} last_night
 * @property {{period: string, name: string, since: number}[]} seasons
 * @property {{id: number, at: number, text: string}[]} news
 */

/** @typedef {Payment & {payer: number, payee: number}} Debt */
/** @typedef {{member: number, name: string, totals: number[]}} Line */

/**
 * @typedef {object} Debts The club's account in one currency.
 * @property {string | null} currency
 * @property {Debt[]} payments
 * @property {(Debt & {entry: number, at: number, all_paid: boolean})[]} made
 */

/**
 * @typedef {object} Ledger
 * @property {number} version
 * @property {string} period
 * @property {string | null} currency
 * @property {(string | null)[]} currencies
 * @property {(Account & {member: number, role: string, corrected: number})[]} people
 * @property {Debts[]} accounts
 * @property {{at: number[], lines: Line[]}} plot
 */

/**
 * @typedef {object} Entry
 * @property {number} entry
 * @property {"game" | "payment" | "all_paid" | "correction"} kind
 * @property {boolean} reversal
 * @property {boolean} reversed
 * @property {number} at
 * @property {string | null} currency
 * @property {string} period
 * @property {string | null} table
 * @property {string | null} game
 * @property {string | null} by
 * @property {string} note
 * @property {Debt | null} payment
 * @property {Debt[]} payments
 * @property {{member: number, name: string, net: number, bot: string | null}[]} people
 */

export {};
