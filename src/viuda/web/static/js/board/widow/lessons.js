// What a learner is told on first meeting each kind of decision in a widow game.

import { _ } from "../../i18n.js";

/** @import {Scene} from "../types.js" */

const LESSONS = {
  closed: _(
    "The lowest hand pays a chip. Trade a poor hand for the five hidden cards. With a good one, knock: the rest get one move.",
  ),
  pass: _(
    "The lowest hand pays a chip. Trade a poor hand for the five hidden cards. With a good one, pass.",
  ),
  open: _(
    "The widow is open. Swap one card or take all five. Knock once you think that your hand is not the lowest.",
  ),
  last: _(
    "Someone has knocked, so this is your last move. Then all show, and the lowest hand pays a chip.",
  ),
  rebuy: _(
    "You have lost your last chip. A rebuy puts another stake in the pot and keeps you in the game.",
  ),
};

/**
 * @param {Scene} scene
 * @returns {keyof typeof LESSONS}
 */
function kindOfDecision({ legal, knocker, widow_open }) {
  if (legal.includes("rebuy")) return "rebuy";
  if (typeof knocker === "number") return "last";
  if (widow_open) return "open";
  return legal.includes("pass") ? "pass" : "closed";
}

/** @param {Scene} scene */
export function lessonFor(scene) {
  const kind = kindOfDecision(scene);
  return { kind, text: LESSONS[kind] };
}
