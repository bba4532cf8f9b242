// Filling empty chairs with bots.

import { all, element, icon } from "../../page/dom.js";
import { hasRoom, LEVELS } from "../people/company.js";
import { redraw } from "../redraw.js";
import { onView, post } from "../session.js";
import { attempt } from "../toasts.js";

/** @param {string} bot */
function botButton(bot) {
  const button = element(
    "button",
    { type: "button", class: "button" },
    icon("plus"),
    LEVELS[bot] ?? bot,
  );
  button.onclick = () => attempt(button, () => post("seats", { bot }));
  return button;
}

onView((view, game) => {
  const levels = game.bots.filter((level) => level in LEVELS);
  for (const place of all(".add-bots > div")) {
    redraw(place, game.name, () => (levels.length ? levels : game.bots).map(botButton));
    for (const button of place.children)
      button.setAttribute("aria-disabled", String(!hasRoom(view, game)));
  }
});
