// A widow game's animations: where its cards and chips travel, and the draw for the first deal.

import { card } from "../../page/cards/card.js";
import { arrive, fly, flyChips, rap, TRAVEL_MS, turnOver } from "../cloth/motion.js";
import { element, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { shortName } from "../cloth/short-names.js";

/** @import {CardRow} from "../cloth/card-row.js" */
/** @import {Table} from "../drawings.js" */
/** @import {EventView} from "#views" */
/** @import {Scene} from "../scene.js" */

const DEAL_MS = 1000;

/**
 * @param {Table} table
 * @param {CardRow} widow
 * @param {EventView[]} events
 * @param {Scene} scene
 */
export function moveCards({ seats, cloth, verdict }, widow, events, scene) {
  const deals = events.filter(({ kind }) => kind === "deal");
  deals.forEach(({ seat }, pile) => {
    (seat === null ? widow : seats[seat].row).cards().forEach((dealt, round) => {
      arrive(dealt, seats[scene.dealer ?? 0].plate, (DEAL_MS * (round + pile / deals.length)) / 5);
    });
  });

  // Quick bots can make several moves between two views. Only the last few can be followed.
  let delay = 0;
  for (const { kind, seat, cards, amount } of events.slice(-12)) {
    if (kind === "turn_up") turnOver(widow.cards());
    if (seat === null) continue;
    const { row, plate } = seats[seat];
    if (kind === "knock") rap(plate, cloth);
    if (kind === "rebuy") flyChips(amount, verdict, plate);
    if (kind === "swap") {
      const [given, taken] = [widow.find(cards[0]), row.find(cards[1])];
      const gap = given?.parentElement ?? widow.node;
      arrive(given, taken?.parentElement ?? row.node, delay);
      if (taken) arrive(taken, gap, delay);
      else fly(card(cards[1]), gap, row.node, delay);
      delay += TRAVEL_MS / 3;
    }
    if (kind === "take" || kind === "retake") {
      const [held, laid] = [row.cards(), widow.cards()];
      held.forEach((taken, at) => {
        arrive(taken, laid[at].parentElement ?? undefined, delay + 40 * at);
        arrive(laid[at], taken.parentElement ?? undefined, delay + 40 * at);
      });
      delay += TRAVEL_MS / 3;
    }
  }
}

const READING_MS = 4500;

/** It lies over the face-down widow for long enough to be read. */
export function createDrawForDealer() {
  const node = element("div", { class: "dealer-draw", hidden: true });
  const hide = () => mark(node, { hidden: true });
  node.addEventListener("click", hide);

  return {
    node,

    /**
     * @param {EventView[]} events Those that have just happened.
     * @param {Scene} scene
     */
    follow(events, scene) {
      const draws = events.filter(({ kind }) => kind === "draw");
      if (scene.widow_open || scene.dealer === null) return hide();
      if (!draws.length) return;
      const drawn = [...scene.seats.keys()].flatMap((seat) => {
        const cards = draws.filter((draw) => draw.seat === seat).map((draw) => card(draw.cards[0]));
        const name = element("bdi", { class: "one-line" }, scene.seats[seat].name);
        const row = element("span", { class: "cards" }, ...cards);
        return cards.length ? element("li", { "data-deals": seat === scene.dealer }, row, name) : [];
      });
      const words = _("The lowest card deals: {name}.", { name: shortName(scene, scene.dealer) });
      refill(node, [element("p", {}, words), element("ul", {}, ...drawn)]);
      mark(node, { hidden: false });
      setTimeout(hide, READING_MS);
    },
  };
}
