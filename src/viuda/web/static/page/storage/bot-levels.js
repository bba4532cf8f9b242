// The bots that a player takes on in one game, and the level that their wins have earned.

import { read, write } from "./storage.js";

/**
 * @typedef {object} Ladder
 * @property {number} [count]
 * @property {string} level
 * @property {{id: string, level: string, won: boolean}[]} results The oldest first.
 */

export const RUNGS = ["easy", "steady", "expert"];
const WINS = 2;
const OF_THE_LAST = 5;

/**
 * What was stored, less anything in it that makes no sense.
 * @param {string | null} stored
 * @returns {Ladder}
 */
export function readLadder(stored) {
  try {
    const { count, level, results } = JSON.parse(stored ?? "");
    return {
      count: Number.isInteger(count) ? count : undefined,
      level: RUNGS.includes(level) ? level : RUNGS[0],
      results: results.filter((/** @type {any} */ one) => RUNGS.includes(one?.level)),
    };
  } catch {
    return { level: RUNGS[0], results: [] };
  }
}

/**
 * A game counts once, however often its end is seen.
 * @param {Ladder} ladder
 * @param {Ladder["results"][number]} result
 * @returns {Ladder}
 */
export function afterGame(ladder, result) {
  if (ladder.results.some(({ id }) => id === result.id)) return ladder;
  const all = [...ladder.results, result];
  return { ...ladder, results: RUNGS.flatMap((rung) => all.filter(({ level }) => level === rung).slice(-OF_THE_LAST)) };
}

/**
 * The level above the chosen one, once that has been beaten often enough.
 * @param {Ladder} ladder
 * @returns {string | undefined}
 */
export function earnedLevel({ level, results }) {
  const wins = results.filter((one) => one.level === level && one.won).length;
  return wins >= WINS ? RUNGS[RUNGS.indexOf(level) + 1] : undefined;
}

/** @param {string} game */
export const ladderIn = (game) => readLadder(read(`viuda:bots:${game}`));

/**
 * @param {string} game
 * @param {Ladder} ladder
 */
export const keepLadder = (game, ladder) => write(`viuda:bots:${game}`, JSON.stringify(ladder));
