// One practice hand on the real board: the first move is graded, and the rest may be played out.

import { createBoard } from "../board/board.js";
import { element, mark } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { sentence } from "../table/history/event-lines.js";
import { withBots } from "./seats.js";

/** @import {Control, Question} from "../board/bar/bar.js" */
/** @import {EventView, Played, Position, Verdict} from "#views" */
/** @import {Scene} from "../board/scene.js" */

/**
 * @typedef {object} Wiring
 * @property {(body: Position & {grade?: boolean}) => Promise<any>} post
 * @property {(over: boolean) => Control[]} ways What is offered after the verdict, and at the end.
 * @property {(verdict: Verdict, asked: Position) => void} [graded]
 * @property {(scene: Scene) => void} [shown]
 */

const BOT_MOVE_MS = 900;

/** @param {Verdict} verdict */
function grade({ as_good, mistake }) {
  if (as_good) return { kind: "right", title: _("Well played") };
  return mistake ? { kind: "wrong", title: _("Could be better") } : { kind: "close", title: _("Close enough") };
}

/**
 * @param {HTMLElement} root
 * @param {Played} opening
 * @param {Wiring} wiring
 * @returns {() => void} Stops it.
 */
export function playHand(root, opening, { post, ways, graded, shown }) {
  const { seed, hand, clockwise } = opening;
  const board = createBoard(root, { mode: "play", move: (_turn, move) => make(move), reword });
  let { moves } = opening;
  /** @type {Scene} */
  let scene;
  /** @type {"asked" | "playing" | "stopped" | {kind: string, title: string, words: HTMLElement}} */
  let stage = "asked";
  /** @type {"waiting" | Error | null} How the request for the bots' moves stands. */
  let fetching = null;
  let timer = 0;

  /** @param {Scene} now */
  function show(now) {
    scene = now;
    if (stage === "stopped") return;
    mark(root, { "data-verdict": typeof stage === "object" ? stage.kind : null });
    board.update(scene);
    shown?.(scene);
  }

  /**
   * @param {Played} played
   * @param {number} at
   * @param {EventView[]} before
   */
  function step(played, at, before) {
    const { steps, result } = played;
    const last = at === steps.length - 1;
    const events = [...before, ...steps[at].events];
    const seats = withBots(steps[at]);
    const ending = last && result ? { result, hand_over: true } : {};
    show({ ...steps[at], ...ending, seats, events, hand, clockwise, turn: events.length });
    if (stage === "stopped") return;
    if (!last) timer = setTimeout(step, BOT_MOVE_MS, played, at + 1, events);
    else if (!result && !scene.legal.length) playOn();
  }

  /** @param {string[]} made */
  async function advance(made) {
    /** @type {Played} */
    const played = await post({ seed, moves: made });
    if (stage === "stopped") return;
    moves = played.moves;
    stage = "playing";
    fetching = null;
    step(played, 0, []);
  }

  function playOn() {
    fetching = "waiting";
    show(scene);
    advance(moves).catch((problem) => {
      fetching = problem;
      show(scene);
    });
  }

  /** @param {string} move */
  async function make(move) {
    const made = [...moves, move];
    if (stage !== "asked") return advance(made);
    /** @type {Verdict} */
    const verdict = await post({ seed, moves: made, grade: true });
    if (stage !== "asked") return;
    graded?.(verdict, { seed, moves });
    const { kind, title } = grade(verdict);
    const lines = [sentence(verdict.reason), sentence(verdict.text, "soft")];
    const attributes = { class: "coach-says", role: "status", tabindex: 0 };
    stage = { kind, title, words: element("div", attributes, ...lines) };
    moves = made;
    // The cards stay as they lay, to be read beside the coach's words.
    show({ ...scene, legal: [] });
  }

  /**
   * @param {Question} usual
   * @returns {Question}
   */
  function reword(usual) {
    const detail = fetching instanceof Error ? fetching.message : "";
    const onward = { key: "play-on", disabled: fetching === "waiting", press: playOn };
    if (typeof stage === "object") {
      const others = ways(false);
      const tone = others.some((way) => way.tone) ? undefined : "primary";
      /** @type {Control} */
      const playOut = { ...onward, label: _("Play it out"), tone };
      const controls = tone ? [...others, playOut] : [playOut, ...others];
      return { topic: "graded", title: stage.title, detail, extra: stage.words, controls };
    }
    if (detail) {
      return { topic: "stuck", title: "", detail, controls: [{ ...onward, label: _("Continue") }] };
    }
    if (scene.hand_over && board.reading()?.told !== false) {
      return { topic: "over", title: _("The hand is over."), controls: ways(true) };
    }
    if (scene.seats[scene.you ?? 0].folded && !scene.hand_over) return { ...usual, controls: ways(true) };
    // Nobody is kept waiting, so the board need not ring or light up.
    return { ...usual, urgent: false };
  }

  step(opening, 0, []);
  return () => {
    stage = "stopped";
    clearTimeout(timer);
  };
}
