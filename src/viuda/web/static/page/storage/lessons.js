// Which lessons this browser has been through.

import { read, write } from "./storage.js";

/** @param {string} game */
export const markLearnt = (game) => write(`viuda:lesson:${game}`, "done");

/** @param {string} game */
export const hasLearnt = (game) => !!read(`viuda:lesson:${game}`);
