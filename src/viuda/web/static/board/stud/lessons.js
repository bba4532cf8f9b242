// What a learner is told on first meeting each kind of decision in stud.

import { _ } from "../../page/i18n.js";
import { ownSeat } from "../scene.js";

/** @import {Scene} from "../scene.js" */

const LESSONS = {
  all_in: _(
    "Calling takes all your chips. You then stay in to the end, and can win as much from each player as you put in.",
  ),
  call: _(
    "The best hand wins the pot. Call to match the bet and stay in, raise to make it dearer, or fold to give up this hand.",
  ),
  check: _(
    "There is nothing to match. Check to stay in for free, or put in chips to make the others pay or fold.",
  ),
  last: _(
    "This is the last round, and the fifth card is hidden. With this short deck, a flush beats a full house.",
  ),
};

/**
 * @param {Scene} scene
 * @returns {keyof typeof LESSONS}
 */
function kindOfDecision(scene) {
  const seat = ownSeat(scene);
  if (scene.call && scene.call === seat?.chips) return "all_in";
  if (seat?.cards.length === 5) return "last";
  return scene.call ? "call" : "check";
}

/** @param {Scene} scene */
export function lessonFor(scene) {
  const kind = kindOfDecision(scene);
  return { kind, text: LESSONS[kind] };
}
