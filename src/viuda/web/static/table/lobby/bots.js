// Filling empty chairs with bots.

import { all, element, icon, refill } from "../../page/dom.js";
import { hasRoom, LEVELS } from "../people/company.js";
import { onView, post } from "../session.js";
import { attempting } from "../../page/controls/toasts.js";

/**
 * @param {string} bot
 * @param {boolean} full
 */
function botButton(bot, full) {
  const button = element(
    "button",
    { type: "button", class: "button", "aria-disabled": full, "data-key": bot },
    icon("plus"),
    LEVELS[bot] ?? bot,
  );
  button.onclick = attempting(() => post("seats", { bot }));
  return button;
}

onView((view, game) => {
  const levels = game.bots.filter((level) => level in LEVELS);
  const offered = levels.length ? levels : game.bots;
  for (const place of all(".add-bots > div")) {
    const buttons = offered.map((bot) => botButton(bot, !hasRoom(view)));
    refill(place, buttons);
  }
});
