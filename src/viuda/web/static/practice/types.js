// What the practice routes send, as docs/api.md describes it.

/** @import {Result, Step} from "../board/types.js" */

/**
 * @typedef {object} Played
 * @property {number} seed
 * @property {string[]} moves Every seat's.
 * @property {number} hand
 * @property {boolean} clockwise
 * @property {Step[]} steps The first has every event so far, and each other its own.
 * @property {Result | null} result
 */

/** @typedef {{as_good: boolean, mistake: boolean, text: string, reason: string}} Verdict */

/** @typedef {{seed: number, moves: string[]}} Position */

export {};
