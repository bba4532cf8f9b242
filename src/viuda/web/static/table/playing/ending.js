// Whether this reader has moved on from the last game. The table may have done so without them.

import { changed, session } from "../session.js";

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

/** @param {import("#views").TableView} view One that the board is showing. */
export function follow(view) {
  const game = (view.last_game?.number ?? 0) + (view.finished ? 0 : 1);
  if (game === followed) return;
  followed = game;
  remember();
}
