// Plain facts read off a scene, and a name cut short.

/** @import {Scene} from "./types.js" */

const LONGEST_NAME = 14;

/**
 * A name short enough for a sentence of fixed room. Its end may be what sets it apart.
 * @param {Scene} scene
 * @param {number} seat
 */
export function shortName(scene, seat) {
  const letters = [...scene.seats[seat].name];
  if (letters.length <= LONGEST_NAME) return letters.join("");
  return [...letters.slice(0, LONGEST_NAME - 6), "…", ...letters.slice(-3)].join("");
}

/**
 * @param {Scene} scene
 * @param {string} action
 */
export const can = (scene, action) => scene.me?.can.includes(action) ?? false;

/** @param {Scene} scene */
export const ownSeat = (scene) => (scene.you === null ? null : scene.seats[scene.you]);

/** @param {Scene} scene */
export const handEvents = (scene) => scene.events.filter(({ hand }) => hand === scene.hand);
