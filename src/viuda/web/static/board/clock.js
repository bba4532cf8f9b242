// The timer: seconds beside the prompt, and a line that drains under the seat to act.

import { element } from "../page/dom.js";
import { ngettext } from "../page/i18n.js";
import { mark, setText } from "../page/nodes.js";

/** @import {Scene} from "./types.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 5;

/**
 * @param {HTMLElement} board
 * @param {() => void} hurry Called once as a turn's time runs short.
 */
export function createClock(board, hurry) {
  const node = element("span", { class: "clock", role: "timer", hidden: true });
  let ticking = 0;
  /** @type {number | undefined} */
  let hurried;

  /** @param {Scene} scene */
  function follow({ seconds_left: given, options, paused, turn }) {
    clearInterval(ticking);
    const timed = typeof given === "number" && !paused;
    mark(node, { hidden: !timed });
    mark(board, { "data-timed": timed });
    if (!timed) return;
    const ends = performance.now() + given * 1000;
    const tick = () => {
      const left = Math.max(0, ends - performance.now()) / 1000;
      const seconds = Math.ceil(left);
      setText(node, String(seconds));
      mark(node, {
        "aria-label": ngettext("{n} second left", "{n} seconds left", seconds),
        "data-short": seconds <= HURRY_SECONDS,
      });
      board.style.setProperty("--time-left", String(Math.min(1, left / (options?.timer ?? given))));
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
