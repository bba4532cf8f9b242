// Each game's ladder of bots, in this browser.

import { readLadder } from "../ladder.js";
import { read, write } from "./storage.js";

/** @param {string} game */
export const ladderIn = (game) => readLadder(read(`viuda:bots:${game}`));

/**
 * @param {string} game
 * @param {import("../ladder.js").Ladder} ladder
 */
export const keepLadder = (game, ladder) => write(`viuda:bots:${game}`, JSON.stringify(ladder));
