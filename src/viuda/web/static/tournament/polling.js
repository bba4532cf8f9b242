// Polling a tournament. Its clock is counted down here, so it is enough to ask now and then.

import { api, ApiError } from "../page/server/api.js";

/** @import {TournamentView} from "#views" */

const ASK_EVERY_MS = 2_000;

/**
 * @param {() => {path: string, token: string | null} | null} source Null while nobody is looking.
 * @param {(tournament: TournamentView) => void} heard
 * @param {(trouble: ApiError | null) => void} troubled
 */
export function follow(source, heard, troubled) {
  let timer = 0;
  // An answer that was overtaken would put the page back.
  let [asked, shown] = [0, 0];

  /** @param {object} [action] */
  async function call(action) {
    const from = source();
    if (!from) return;
    const number = ++asked;
    const path = action ? `${from.path}/actions` : from.path;
    const tournament = await api(path, { token: from.token, body: action });
    if (!tournament || (number < shown && !action)) return;
    shown = action ? asked + 1 : number;
    heard(tournament);
  }

  async function ask() {
    try {
      if (!document.hidden) await call();
      troubled(null);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      troubled(error);
    } finally {
      clearTimeout(timer);
      if (source()) timer = setTimeout(ask, ASK_EVERY_MS);
    }
  }

  document.addEventListener("visibilitychange", ask);
  return { ask, act: call };
}
