// A place for practice hands, one after another, with what to show while the next is on its way.

import { ApiError } from "../page/server/api.js";
import { arrange, element, mark, refill } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { playHand } from "./hand.js";

/** @import {Wiring} from "./hand.js" */
/** @import {Played} from "#views" */

const WARMING_RETRY_MS = 2_000;

/** For a past decision: a new draw of the cards that were hidden. */
export const freshStart = () => ({ seed: Math.floor(Math.random() * 2 ** 32), moves: [] });

/**
 * @param {HTMLElement} root
 * @param {Wiring} wiring
 */
export function createPractice(root, wiring) {
  const cloth = element("div", { class: "practice-board" });
  const notice = element("div", { class: "panel stack centred", role: "status" });
  const cover = element("div", { class: "practice-cover felt", hidden: true }, notice);
  arrange(root, [cloth, cover]);
  let stopHand = () => {};
  /** Counts the deals, so that one which comes late cannot replace a newer one. */
  let latest = 0;

  /** @param {(Node | false)[]} contents */
  function wait(...contents) {
    refill(notice, contents);
    mark(cover, { hidden: false });
  }

  function stop() {
    stopHand();
    return ++latest;
  }

  /** @type {() => Promise<Played>} */
  let fetchHand;

  async function load() {
    const mine = stop();
    try {
      const opening = await fetchHand();
      if (mine !== latest) return;
      const focused = root.contains(document.activeElement);
      stopHand = playHand(cloth, opening, wiring);
      mark(cover, { hidden: true });
      const prompt = cloth.querySelector(".prompt");
      if (focused && prompt instanceof HTMLElement) prompt.focus({ preventScroll: true });
    } catch (problem) {
      if (!(problem instanceof ApiError)) throw problem;
      if (mine !== latest) return;
      const warming = problem.code === "coach_not_ready";
      const again = { class: "button primary", onclick: () => deal(fetchHand) };
      wait(element("p", {}, problem.message), !warming && element("button", again, _("Try again")));
      if (warming) setTimeout(() => mine === latest && load(), WARMING_RETRY_MS);
    }
  }

  /** @param {() => Promise<Played>} next */
  function deal(next) {
    fetchHand = next;
    wait(element("p", {}, _("Dealing…")));
    load();
  }

  return {
    deal,

    clear() {
      stop();
      refill(cloth, []);
    },
  };
}
