// Events and results as lines of text, with the cards in them picked out.

import { withCards } from "../../page/cards/card.js";
import { element } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";

/**
 * @param {string} text
 * @param {string} [kind]
 */
export const sentence = (text, kind) => element("p", { class: kind }, ...withCards(text));

/**
 * @param {import("#views").EventView[]} events
 * @param {import("#views").ResultView | null} [result] Its reasons follow its hand's last card shown.
 */
export function tell(events, result) {
  const ofThatHand = events.filter(({ hand }) => hand === result?.hand);
  const lastShown = ofThatHand.filter(({ kind }) => kind === "show").pop() ?? ofThatHand.pop();
  return events.flatMap((event) => [
    ...(event.text ? [sentence(event.text, event.kind === "hand" ? "new-hand" : undefined)] : []),
    ...(event === lastShown && result ? result.why.map((why) => sentence(why, "verdict")) : []),
  ]);
}

/**
 * Why a device that the host let in lacks the cards of earlier hands, if it does.
 * @param {import("#views").TableView | null} view
 */
export function withheld(view) {
  const number = view?.me?.sees_from ?? 0;
  if (number <= 1) return false;
  const words = _(
    "This device was let in for you, so it shows your hidden cards and reviews your play only from hand {number} on. That way nobody can take a seat in order to peek.",
    { number },
  );
  return element("p", { class: "notice small" }, words);
}
