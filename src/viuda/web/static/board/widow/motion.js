// Where the cards and chips of a widow game's events travel.

import { card } from "../../page/cards/card.js";
import { arrive, fly, flyChips, rap, TRAVEL_MS, turnOver } from "../cloth/motion.js";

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
