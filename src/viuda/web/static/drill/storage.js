// Each game's progress in this browser. It is read afresh each time, since another tab may add to it.

import { _, ngettext } from "../page/i18n.js";
import { readProgress } from "./progress.js";

/** @import {Progress, scoreIn} from "./progress.js" */

/** @type {Map<string, string>} What the browser refused to store lasts as long as the page. */
const unstored = new Map();

/** @param {string} game */
const key = (game) => `viuda:drill:${game}`;

/** @param {string} game */
export function progressIn(game) {
  try {
    return readProgress(unstored.get(game) ?? localStorage.getItem(key(game)));
  } catch {
    return readProgress(null);
  }
}

/**
 * @param {string} game
 * @param {Progress} progress
 */
export function keepProgress(game, progress) {
  try {
    localStorage.setItem(key(game), JSON.stringify(progress));
    unstored.delete(game);
  } catch {
    unstored.set(game, JSON.stringify(progress));
  }
}

/** @param {ReturnType<typeof scoreIn>} score */
export function scoreWords({ recent, sound }) {
  if (!recent.length) return _("Not tried yet");
  return ngettext("{sound} of {n} sound", "{sound} of the last {n} sound", recent.length, { sound });
}
