// The timer, or the wait for a deal: seconds beside the prompt, and a line under the seat to act.

import { element, mark, setText } from "../../page/dom.js";
import { ngettext } from "../../page/i18n.js";

/** @import {Scene} from "../scene.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 5;

/** Whether a hand will be dealt by itself, and late enough for a countdown. @param {Scene} scene */
export const dealIsDue = ({ hand_over, seconds_left }) => !!hand_over && (seconds_left ?? 0) >= 1;

/**
 * @param {HTMLElement} board
 * @param {() => void} hurry Called once as a turn's time runs short.
 */
export function createClock(board, hurry) {
  const node = element("span", { class: "clock", role: "timer", hidden: true });
  let ticking = 0;
  let dealWait = 0;
  /** @type {number | undefined} */
  let hurried;

  /** @param {Scene} scene */
  function follow(scene) {
    const { seconds_left: given, options, paused, turn, hand_over, since } = scene;
    const forADeal = hand_over && !since;
    clearInterval(ticking);
    const timed = typeof given === "number" && !paused && (!forADeal || dealIsDue(scene));
    mark(node, { hidden: !timed });
    mark(board, { "data-timed": timed });
    if (!timed) return void (dealWait = 0);
    const ends = performance.now() + given * 1000;
    dealWait = forADeal ? Math.max(dealWait, given) : 0;
    // A rebuy offer has longer than the timer, for the showdown that comes first.
    const whole = dealWait || (options?.timer ?? given);
    const tick = () => {
      const left = Math.min(whole, Math.max(0, ends - performance.now()) / 1000);
      const seconds = Math.ceil(left);
      setText(node, String(seconds));
      mark(node, {
        "aria-label": ngettext("{n} second left", "{n} seconds left", seconds),
        "data-short": seconds <= HURRY_SECONDS,
      });
      board.style.setProperty("--time-left", String(left / whole));
      if (seconds <= HURRY_SECONDS && given > HURRY_SECONDS + 1 && hurried !== turn) {
        hurried = turn;
        hurry();
      }
      if (!left) clearInterval(ticking);
    };
    ticking = setInterval(tick, TICK_MS);
    tick();
  }

  return { node, follow };
}
