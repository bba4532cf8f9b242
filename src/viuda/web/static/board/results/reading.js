// The pace of a showdown: how far this reader has got with the last result. The table may have dealt again meanwhile.

import { still, TRAVEL_MS } from "../cloth/motion.js";
import { ownSeat } from "../scene.js";

/** @import {EventView, ResultView} from "#views" */
/** @import {Wiring} from "../board.js" */
/** @import {Scene} from "../scene.js" */

/**
 * @typedef {object} Reading
 * @property {ResultView} result
 * @property {number} turned How many hands are face up; -1 while the last move is still landing.
 * @property {boolean} told The verdict is out.
 * @property {boolean} behind The table has gone on, to another hand or to its winner.
 */

const ALL_HANDS_MS = 3600;
const ONE_HAND_MS = 750;
const ONLOOKER_MS = 5000;

/**
 * The events up to the last hand that has turned over. Those after it would give the result away.
 * @param {EventView[]} events
 * @param {Reading} reading
 */
export function eventsSoFar(events, { result, turned, told }) {
  const first = events.findIndex(({ hand, kind }) => hand === result.hand && kind === "show");
  return told ? events : events.slice(0, first < 0 ? 0 : first + Math.max(0, turned));
}

/**
 * @param {Wiring["mode"]} mode
 * @param {() => void} redraw
 */
export function createReading(mode, redraw) {
  /** @type {Scene | undefined} */
  let scene;
  let open = false;
  let continued = false;
  let turned = Infinity;
  let since = 0;
  let turning = 0;
  let closing = 0;

  const behind = () => scene?.result?.hand !== scene?.hand || !!scene?.finished;

  /** @param {number} hands */
  function turnNext(hands) {
    const wait = turned < 0 ? 2.2 * TRAVEL_MS : Math.min(ONE_HAND_MS, ALL_HANDS_MS / (hands + 1));
    turning = setTimeout(() => {
      turned++;
      if (turned <= hands) turnNext(hands);
      redraw();
    }, wait);
  }

  function close() {
    clearTimeout(turning);
    clearTimeout(closing);
    open = false;
    turned = Infinity;
  }

  /** @param {Scene} now */
  function follow(now) {
    const before = scene;
    const { result } = (scene = now);
    if (mode === "replay") return void (open = !!result);
    if (!result || (before?.finished && !now.finished)) return close();

    if (result.hand !== before?.result?.hand) {
      close();
      open = !!before || !behind() || !!now.since;
      continued = false;
      since = performance.now();
      if (before && result.hands.length && !still()) {
        turned = result.hand === now.hand ? -1 : 0;
        turnNext(result.hands.length);
      }
    }
    if (!open || !behind()) return;
    if (continued || (!result.hands.length && !now.finished)) return close();

    // Nobody waits for an onlooker, who would otherwise have to tap after every hand.
    const seat = ownSeat(now);
    const played = result.hands.some((hand) => hand.seat === now.you);
    if (since && (!seat || seat.stand_in || !(seat.dealt_in || played))) {
      clearTimeout(closing);
      const leave = () => (close(), redraw());
      closing = setTimeout(leave, since + ALL_HANDS_MS + ONLOOKER_MS - performance.now());
    }
  }

  return {
    follow,

    /** @returns {Reading | null} */
    now() {
      const result = scene?.result;
      if (!open || !result) return null;
      return {
        result,
        turned,
        told: turned > result.hands.length,
        behind: mode !== "replay" && behind(),
      };
    },

    skip() {
      clearTimeout(turning);
      turned = Infinity;
      redraw();
    },

    /** The reader has had enough of it. It stays only while there is nothing else to see. */
    finish() {
      continued = true;
      if (behind()) close();
      redraw();
    },

    mayReopen: () => !open && !!scene?.result?.hands.length,

    reopen() {
      open = true;
      continued = false;
      since = 0;
      redraw();
    },
  };
}
