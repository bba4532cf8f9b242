// What a learner is told on first meeting each kind of decision in a widow game.

import { _ } from "../../page/i18n.js";
import { handEvents } from "../scene.js";

/** @import {Scene} from "../scene.js" */

const LESSONS = {
  closed: _(
    "The lowest hand pays a chip. Trade a poor hand for the five hidden cards. With a good one, knock: the rest get one move.",
  ),
  pass: _(
    "The lowest hand pays a chip. Trade a poor hand for the five hidden cards. With a good one, pass.",
  ),
  both: _(
    "The lowest hand pays a chip. Trade a poor hand for the five hidden cards. Pass to wait, or knock: the rest get one move.",
  ),
  turnedUp: _(
    "All passed, so the widow is face up. Swap one card or take all five. Knock once you think that your hand is not the lowest.",
  ),
  openPass: _(
    "The widow is open. Swap one card, take all five, or pass. A knock or a whole lap of passes brings the showdown.",
  ),
  open: _(
    "The widow is open. Swap one card or take all five. Knock once you think that your hand is not the lowest.",
  ),
  last: _(
    "Someone has knocked, so this is your last move. Then all show, and the lowest hand pays a chip.",
  ),
  rebuy: _(
    "You have lost your last chip. A rebuy keeps you in the game, and what you pay goes in the pot.",
  ),
  life: _("You have lost your last chip. A spare life costs nothing, and keeps you in the game."),
};

/**
 * @param {Scene} scene
 * @returns {keyof typeof LESSONS}
 */
function kindOfDecision(scene) {
  const { legal, knocker, widow_open } = scene;
  if (legal.includes("rebuy")) return scene.rebuy_stakes ? "rebuy" : "life";
  if (typeof knocker === "number") return "last";
  if (!widow_open) {
    if (!legal.includes("pass")) return "closed";
    return legal.includes("knock") ? "both" : "pass";
  }
  if (legal.includes("pass")) return "openPass";
  return handEvents(scene).some(({ kind }) => kind === "turn_up") ? "turnedUp" : "open";
}

/** @param {Scene} scene */
export function lessonFor(scene) {
  const kind = kindOfDecision(scene);
  const { options } = scene;
  const costly = options?.all_pass === "show" && options.all_but_best_pay;
  const warned = costly && ["pass", "both"].includes(kind);
  const warning = warned ? ` ${_("If all pass, all but the best hand pay.")}` : "";
  return { kind, text: LESSONS[kind] + warning };
}
