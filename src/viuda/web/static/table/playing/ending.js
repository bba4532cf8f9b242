// A game's end stays on the board until its reader moves on, even if the table has done so.

import { changed, get, session, tv } from "../session.js";
import { ownTurn } from "../../board/scene.js";
import { ApiError } from "../../page/server/api.js";

/** @import {Replay, TableView} from "#views" */

/** The game that this page has been showing, and the last one that its reader was done with. */
let { followed = 0, done = 0 } = history.state?.games ?? {};

// A phone that has slept often loads the page afresh.
const remember = () => history.replaceState({ ...history.state, games: { followed, done } }, "");
addEventListener("popstate", remember);

/** The table is in the lobby or its next game, and the reader still at the end of the last. */
export function overtaken() {
  const { view } = session;
  // With real cards all are in one room, and go on together.
  if (view?.score) return false;
  return !!view && !view.finished && view.last_game?.number === followed && done !== followed;
}

export function moveOn() {
  done = followed;
  remember();
  changed();
}

/** @param {TableView} view One that the board is showing. */
export function follow(view) {
  const game = (view.last_game?.number ?? 0) + (view.finished ? 0 : 1);
  if (game === followed) return;
  followed = game;
  remember();
}

// Nobody taps a TV. This is time for the showdown, and then for the standings.
const TV_MS = 18_000;

/** @typedef {Omit<TableView, "seats"> & {seats: import("../../board/scene.js").Seat[]}} End */

/** @type {End | null} */
let kept = null;
let keptAt = 0;
let fetching = false;
let leaving = 0;

/** @param {End} view Of a finished game. */
export function keepEnd(view) {
  if (kept?.hand !== view.hand) keptAt = performance.now();
  clearTimeout(leaving);
  kept = view;
}

/**
 * A page that slept through the end, or was loaded again, makes it from the last hand's replay.
 * @param {TableView} view
 * @param {number} hand
 */
async function fetchEnd(view, hand) {
  if (fetching) return;
  fetching = true;
  try {
    /** @type {Replay} */
    const { steps, events, result, clockwise } = await get(`hands/${hand}`);
    const last = steps[steps.length - 1];
    keepEnd({ ...view, ...last, events, result, clockwise, hand, legal: [], to_act: null });
    changed();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code !== "offline") moveOn();
  } finally {
    fetching = false;
  }
}

/**
 * @param {TableView} view
 * @returns {import("../../board/scene.js").Scene | null} Null while it is on its way.
 */
export function lastScene(view) {
  const { last_game: game, me, chat, turn, seconds_left } = view;
  if (!game) return null;
  if (kept?.hand !== game.hand) {
    fetchEnd(view, game.hand);
    return null;
  }
  clearTimeout(leaving);
  if (tv) leaving = setTimeout(moveOn, keptAt + TV_MS - performance.now());
  const yourTurn = ownTurn(view);
  return {
    ...kept,
    finished: true,
    standings: game.standings,
    me: me && !view.sharing.length ? { ...me, can: [] } : null,
    sharing: [],
    chat,
    turn,
    seconds_left: yourTurn ? seconds_left : null,
    since: { phase: view.phase, yourTurn },
  };
}
