// The round of betting that is on the table.

import { handEvents } from "../scene.js";

/** @import {Scene} from "../scene.js" */

/**
 * What has happened since this round's cards. The blinds belong to the first round.
 * @param {Scene} scene
 */
export function roundEvents(scene) {
  const events = handEvents(scene);
  return scene.round === 1
    ? events
    : events.slice(events.map(({ kind }) => kind).lastIndexOf("deal") + 1);
}

/** @param {Scene} scene */
export const topBet = (scene) => Math.max(...scene.seats.map(({ bet }) => bet ?? 0));
