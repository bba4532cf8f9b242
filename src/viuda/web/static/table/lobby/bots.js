// Filling empty chairs with bots.

import { all, element, icon, refill } from "../../page/dom.js";
import { hasRoom, LEVELS } from "../people/seated.js";
import { onView, post } from "../session.js";
import { attempting } from "../../page/controls/toasts.js";

/**
 * @param {string} bot
 * @param {boolean} full
 */
function botButton(bot, full) {
  const onclick = attempting(() => post("seats", { bot }));
  return element("button", { class: "button", "aria-disabled": full, "data-key": bot, onclick }, icon("plus"), LEVELS[bot] ?? bot);
}

onView((view, game) => {
  const levels = game.bots.filter((level) => level in LEVELS);
  const offered = levels.length ? levels : game.bots;
  for (const place of all(".add-bots > div")) {
    const buttons = offered.map((bot) => botButton(bot, !hasRoom(view)));
    refill(place, buttons);
  }
});
