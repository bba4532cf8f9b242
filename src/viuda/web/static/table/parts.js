// Loading the parts of the table's page that come late. templates/table.html lists their scripts.

import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { fetchFile } from "../page/server/transport.js";
import { changed, learnOffer } from "./session.js";

const RETRY_MS = 2_000;

/** Each part's files, in the order that they run. @type {Record<string, string[] | undefined>} */
const files = JSON.parse(find("#parts").textContent ?? "");
/** @type {Map<string, Promise<void>>} */
const asked = new Map();
/** Two are not among the files: "board", whose scripts the page names itself, and the "offer" of games. */
export const arrived = new Set();
const stalled = new Set();
let broken = false;

/** Why a part is missing, if that is more than a matter of waiting. */
export function loadingProblem() {
  if (broken) return _("Part of this page did not load. Reload it.");
  return stalled.size ? _("No connection. Trying again…") : "";
}

/** @param {string} part */
export function arrive(part) {
  arrived.add(part);
  changed();
}

function giveUp() {
  broken = true;
  changed();
}

/**
 * A browser never tries a failed import again, so the files are first fetched into its cache.
 * @param {string} part
 * @returns {Promise<boolean>} Whether they belong to this page's release.
 */
async function download(part) {
  for (;;) {
    try {
      const fetched = await Promise.all((files[part] ?? []).map(fetchFile));
      stalled.delete(part);
      return !fetched.some(({ outdated }) => outdated);
    } catch {
      stalled.add(part);
      changed();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} part */
async function run(part) {
  if (!(await download(part))) return location.reload();
  try {
    for (const file of files[part] ?? []) await import(file);
  } catch (error) {
    giveUp();
    // A TypeError is how a browser says that a file did not come.
    if (error instanceof TypeError) return console.error(error);
    throw error;
  }
  arrive(part);
}

/** A game that has no part of its own is drawn plainly. @param {string} game */
export const partOfGame = (game) => (game in files ? game : "plain");

/** @param {string} part */
export function load(part) {
  if (!asked.has(part)) asked.set(part, part === "offer" ? learnOffer().then(() => arrive(part)) : run(part));
  return asked.get(part);
}

/** One at a time, which leaves room on the line for the player's moves. */
export async function loadTheRest() {
  await Promise.all(asked.values());
  load("offer");
  for (const part of Object.keys(files)) await load(part);
  await load("offer");
}

addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && giveUp(), { capture: true });
