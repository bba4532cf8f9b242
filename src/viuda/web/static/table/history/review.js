// The coach's review of a player's own decisions, each leading to its moment in the replay.

import { withCards } from "../../page/cards/card.js";
import { element, icon } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { openReplay } from "./replay.js";
import { get, session } from "../session.js";
import { withheld } from "./event-lines.js";
import { attempting } from "../../page/controls/toasts.js";

/** @typedef {import("#views").DecisionView} Decision */

/** @param {Decision} decision */
function moment(decision) {
  const { hand, mistake, text, reason } = decision;
  const verdict = mistake && element("span", { class: "badge gold" }, _("Could be better"));
  const heading = element("strong", {}, _("Hand {number}", { number: hand }), " ", verdict);
  const figures = element("span", {}, ...withCards(text));
  const why = element("span", { class: "reason" }, ...withCards(reason));
  const words = element("span", {}, heading, figures, why);
  const button = element(
    "button",
    { type: "button", class: "entry", "aria-haspopup": "dialog" },
    words,
    icon("play"),
  );
  button.onclick = attempting(() => openReplay(hand, decision));
  return element("li", {}, button);
}

/** @param {Decision[]} decisions */
const moments = (decisions) => element("ol", { class: "moments" }, ...decisions.map(moment));

fillWhenOpened("review", async () => {
  /** @type {{decisions: Decision[], costliest: Decision[], hands: number, reviewed: number}} */
  const { decisions, costliest, hands, reviewed } = await get("review");
  const note = withheld(session.view);
  if (!decisions.length)
    return [note || element("p", {}, _("You had no decision to make in that game."))];
  const sound = decisions.filter(({ mistake }) => !mistake).length;
  const score = _("Sound decisions: {sound} of {all}", { sound, all: decisions.length });
  return [
    decisions[0].hand === session.view?.me?.sees_from && note,
    element("p", { class: "score" }, score),
    reviewed < hands &&
      element("p", {}, _("This covers the last {reviewed} of your {hands} hands.", { reviewed, hands })),
    element(
      "p",
      { class: "soft small" },
      _(
        "Each is judged by what you knew then, not by how it turned out. Choose one to see it on the table.",
      ),
    ),
    costliest.length > 0 && element("h3", {}, _("The costliest")),
    costliest.length > 0 && moments(costliest),
    element(
      "details",
      { open: !costliest.length },
      element("summary", {}, _("All your decisions")),
      moments(decisions),
    ),
  ];
});
