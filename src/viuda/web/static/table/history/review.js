// The coach's review of a player's own decisions, each leading to its moment in the replay.

import { withCards } from "../../page/cards/card.js";
import { element, icon } from "../../page/dom.js";
import { _, locale } from "../../page/i18n.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { openReplay } from "./replay.js";
import { get, inLook, session, table } from "../session.js";
import { withheld } from "./event-lines.js";
import { attempting } from "../../page/controls/toasts.js";
import { bar } from "../../progress/bars.js";
import { reviewed as fetchReview } from "../../progress/reviews.js";
import { entryRow } from "../../page/controls/action-list.js";
import { siteAddress } from "../../page/server/transport.js";

/** @typedef {import("#views").DecisionView} Decision */

const shares = new Intl.NumberFormat(locale, { style: "percent" });
const gains = new Intl.NumberFormat(locale, { maximumFractionDigits: 1, signDisplay: "exceptZero" });

/**
 * The move that was made, and the best if that is better.
 * @param {Decision} decision
 */
function bars({ value, cost, big_blind, as_good, move_name, best_name, text }) {
  if (value === null) return withCards(text);
  const reach = Math.max(Math.abs(value), Math.abs(value + cost), big_blind ?? 1);
  /** @type {(name: string, gain: number, tone: "good" | "bad") => HTMLElement} */
  const drawn = (name, gain, tone) =>
    big_blind
      ? bar(withCards(name), gains.format(gain / big_blind), tone, (1 + gain / reach) / 2, 0.5)
      : bar(withCards(name), shares.format(Math.abs(gain)), tone, -gain);
  const own = drawn(_("You: {move}", { move: move_name }), value, as_good ? "good" : "bad");
  return as_good ? [own] : [own, drawn(_("Coach: {move}", { move: best_name }), value + cost, "good")];
}

/** @param {Decision} decision */
function moment(decision) {
  const { hand, mistake, reason } = decision;
  const verdict = mistake && element("span", { class: "badge gold" }, _("Could be better"));
  const heading = element("strong", {}, _("Hand {number}", { number: hand }), " ", verdict);
  const figures = element("span", {}, ...bars(decision));
  const why = element("span", { class: "reason" }, ...withCards(reason));
  const words = element("span", {}, heading, figures, why);
  const onclick = attempting(() => openReplay(hand, decision));
  return entryRow({ "aria-haspopup": "dialog", onclick }, words, icon("play"));
}

/** @param {Decision[]} decisions */
const moments = (decisions) => element("ol", { class: "moments" }, ...decisions.map(moment));

fillWhenOpened("review", async () => {
  // Behind a curtain the browser is several people's, so it keeps no journal.
  /** @type {import("#views").Review} */
  const review = await (inLook ? get("review") : fetchReview(table, String(session.view?.me?.person), session.token));
  const { decisions, costliest, hands, reviewed } = review;
  const note = withheld(session.view);
  if (!decisions.length)
    return [note || element("p", {}, _("You had no decision to make in that game."))];
  const sound = decisions.filter(({ mistake }) => !mistake).length;
  const score = _("Sound decisions: {sound} of {all}", { sound, all: decisions.length });
  return [
    decisions[0].hand === session.view?.me?.sees_from && note,
    element("p", { class: "score" }, bar([score], "", "good", sound / decisions.length)),
    reviewed < hands &&
      element("p", {}, _("This covers the last {reviewed} of your {hands} hands.", { reviewed, hands })),
    element(
      "p",
      { class: "soft small" },
      _(
        "Each is judged by what you knew then, not by how it turned out. Choose one to see it on the table.",
      ),
      " ",
      decisions[0].big_blind
        ? _("A bar is what the move gains on average, in big blinds.")
        : _("A bar is the chance of paying a chip, so shorter is better."),
    ),
    costliest.length > 0 && element("h3", {}, _("The costliest")),
    costliest.length > 0 && moments(costliest),
    element(
      "details",
      { open: !costliest.length },
      element("summary", {}, _("All your decisions")),
      moments(decisions),
    ),
    !inLook && element("a", { class: "button", href: siteAddress("progress") }, icon("cup"), _("Your progress")),
  ];
});
