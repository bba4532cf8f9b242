// Which of the page's screens is up, and the board when that is the one.

import { createBoard } from "../board/board.js";
import { all, find } from "../dom.js";
import { _ } from "../i18n.js";
import { setText } from "../nodes.js";
import { atTheDoor } from "./door.js";
import { act, changed, get, move, onChange, session, tv } from "./session.js";
import { toast } from "./toasts.js";

/** @typedef {import("./types.js").View} View */

const heading = find("#table-title", HTMLElement);

/** @type {ReturnType<typeof createBoard> | undefined} */
let board;
/** @type {View | null} */
let onBoard = null;

export function currentScreen() {
  const { view, offer, deleted } = session;
  if (deleted) return "gone";
  if (atTheDoor()) return "door";
  if (!view || !offer) return "arriving";
  return view.phase === "lobby" ? "lobby" : "board";
}

/** @param {string} screen */
function turnTo(screen) {
  const before = document.body.dataset.screen;
  if (screen === before) return;
  document.body.dataset.screen = screen;
  for (const one of all(".screen")) one.hidden = one.id !== screen;
  // Someone who is reading or writing as the game starts is left to finish.
  const spared =
    screen === "lobby" || screen === "board"
      ? "#chat, #rules, #settings, #grant, #question"
      : "#settings";
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.matches(spared)) dialog.close();
  if (screen === "door") find("#door-name", HTMLElement).focus();
  else if (before && !document.activeElement?.closest("dialog[open], #side"))
    find("#main", HTMLElement).focus();
}

/** The showdown whose verdict the board has yet to give, if any. */
export function stillTurning() {
  const reading = board?.reading();
  return reading && !reading.told ? reading : null;
}

/** @param {View} view */
function stage(view) {
  if (view.phase === "lobby") return _("Lobby");
  const turning = stillTurning();
  if (view.finished && !turning) return _("Game over");
  const number = turning?.result.hand ?? view.hand;
  return view.last_deal ? _("Last deal") : _("Hand {number}", { number });
}

/** @param {View} view */
function play(view) {
  board ??= createBoard(find("#board", HTMLElement), {
    mode: tv ? "tv" : "play",
    move,
    act,
    get,
    open: (what) => find(`#${what}`, HTMLDialogElement).showModal(),
    readOn: changed,
  });
  if (view !== onBoard) board.update(view);
  const myTurnCame = view.legal.length && view.turn !== onBoard?.turn;
  if (myTurnCame && document.querySelector("dialog[open]")) toast(_("Your turn"), "turn");
  onBoard = view;
}

/** Its clock, its sounds and its mark on the tab stop with it. */
function clearBoard() {
  if (onBoard) board?.update({ ...onBoard, legal: [], to_act: null, seconds_left: null });
  find("#board", HTMLElement).replaceChildren();
  board = undefined;
  onBoard = null;
}

onChange(() => {
  const { view, online, refusal } = session;
  const screen = currentScreen();
  turnTo(screen);
  setText(
    find("#connection", HTMLElement),
    online ? "" : refusal || _("No connection. Trying again…"),
  );
  if (view && view.title !== heading.textContent) {
    heading.textContent = view.title;
    document.title = `${view.title} · Viuda`;
  }
  if (view && screen === "board") play(view);
  else clearBoard();
  board?.setOnline(online);
  setText(find("#table-stage", HTMLElement), view ? stage(view) : "");
});
