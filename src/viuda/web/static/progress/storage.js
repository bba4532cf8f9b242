// Each game's journal in this browser. It is read afresh each time, since another tab may add to it.

import { read, write } from "../page/storage/storage.js";
import { readJournal } from "./journal.js";

/** @param {string} game */
export const journalOf = (game) => readJournal(read(`viuda:progress:${game}`));

/**
 * @param {string} game
 * @param {import("./journal.js").Journal} journal
 */
export const keepJournal = (game, journal) => write(`viuda:progress:${game}`, JSON.stringify(journal));
