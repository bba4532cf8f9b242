// A tournament as the server sends it, and docs/api.md describes it.

/** @typedef {{minutes?: number, hands?: number, blinds: number[] | null}} Level A break has no blinds. */

/**
 * @typedef {object} Clock
 * @property {Level[]} levels
 * @property {number} index
 * @property {number} level
 * @property {boolean} break
 * @property {number[]} blinds
 * @property {boolean} running
 * @property {number | null} seconds_left
 * @property {number | null} hands_left
 */

/**
 * @typedef {object} Entrant
 * @property {number} member
 * @property {string} name
 * @property {string | null} bot
 * @property {number} chips
 * @property {string | null} table
 * @property {boolean} sitting_out
 * @property {number | null} place
 * @property {number} prize
 */

/**
 * @typedef {object} Tournament
 * @property {number} version
 * @property {string} title
 * @property {"open" | "running" | "paused" | "finished" | "called_off"} stage
 * @property {boolean} finished
 * @property {boolean} last_deal
 * @property {{member: number, can: string[]} | null} me
 * @property {{stack: number}} options
 * @property {number} stake
 * @property {string | null} currency
 * @property {number[]} prizes
 * @property {Clock} clock
 * @property {{table: string, number: number | null}[]} tables
 * @property {Entrant[]} players
 */

export {};
