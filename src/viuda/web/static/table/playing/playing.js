// The board, while it is the screen that is up.

import { createBoard } from "../../board/board.js";
import { ownTurn } from "../../board/scene.js";
import { find, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { asksForAmount } from "../buy-in.js";
import { follow, keepEnd, lastScene, moveOn, overtaken } from "./ending.js";
import { load } from "../parts.js";
import { currentScreen } from "../screens.js";
import { act, changed, get, move, onChange, session, tv } from "../session.js";
import { attempt, toast } from "../../page/controls/toasts.js";

/** @typedef {import("#views").TableView} View */

/** A tournament and a shared device add theirs, in that order. @type {NonNullable<import("../../board/board.js").Wiring["reword"]>[]} */
export const rewordings = [];

/** @type {ReturnType<typeof createBoard> | undefined} */
let board;
/** @type {View | null} */
let onBoard = null;
let atTheEnd = false;
let startingAgain = false;

/** The showdown whose verdict the board has yet to give, if any. */
export function stillTurning() {
  const reading = board?.reading();
  return reading && !reading.told ? reading : null;
}

/** @param {View} view */
function stage(view) {
  if (view.phase === "lobby" && !overtaken()) return _("Lobby");
  const turning = stillTurning();
  if ((view.finished || overtaken()) && !turning) return _("Game over");
  if (view.score?.keeps === "counts") return _("Real cards");
  const number = turning?.result.hand ?? view.hand;
  return view.last_deal ? _("Last deal") : _("Hand {number}", { number });
}

/** @param {View} view */
function turnWords({ legal, seats, to_act }) {
  return legal.length ? _("Your turn") : _("Pass it to {name}", { name: seats[to_act ?? 0].name });
}

/**
 * @param {string} action
 * @param {Record<string, unknown>} [fields]
 */
async function actAndMoveOn(action, fields) {
  if (action === "rematch" || action === "lobby") moveOn();
  if (!session.view || !asksForAmount(session.view, action)) return act(action, fields);
  await load("controls");
  return (await import("../buy-in-dialog.js")).actWithAmount(action);
}

/** @param {View} view */
function play(view) {
  // The bots' hands would flash past too quickly to follow.
  if (view.skipping && onBoard?.skipping) return;
  if (view.finished && startingAgain) {
    startingAgain = false;
    return void attempt(find("#board"), () => actAndMoveOn("rematch"));
  }
  const behind = overtaken();
  if (!behind) follow(view);
  if (view.finished) keepEnd(view);
  const scene = behind ? lastScene(view) : view;
  if (!scene) return;
  board ??= createBoard(find("#board"), {
    mode: tv ? "tv" : "play",
    move,
    act(action, fields) {
      if (action !== "skip") return actAndMoveOn(action, fields);
      // The rematch can be asked for only once the bots have finished.
      startingAgain = !!fields?.rematch;
      return act(action);
    },
    get,
    moveOn,
    open: (what) => find(`#${what}`, HTMLDialogElement).showModal(),
    readOn: changed,
    reword: (usual, ...rest) => rewordings.reduce((asked, reword) => reword(asked, ...rest), usual),
  });
  if (view !== onBoard || behind !== atTheEnd) board.update(scene);
  atTheEnd = behind;
  const myTurnCame = ownTurn(view) && view.turn !== onBoard?.turn;
  if (myTurnCame && document.querySelector("dialog[open]")) toast(turnWords(view), "turn");
  onBoard = view;
}

/** Its clock, its sounds and its mark on the tab stop with it. */
function clearBoard() {
  if (onBoard) board?.update({ ...onBoard, legal: [], sharing: [], to_act: null, seconds_left: null });
  refill(find("#board"), []);
  board = undefined;
  onBoard = null;
}

onChange(() => {
  const { view, online } = session;
  if (view && !view.score && currentScreen() === "board") play(view);
  else clearBoard();
  board?.setOnline(online);
  if (!view?.tournament) setText(find("#table-stage"), view ? stage(view) : "");
});
