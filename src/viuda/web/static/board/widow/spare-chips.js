// Where the spare chips have got to. One that is bought keeps its colour, at a seat or in the centre.

/** @import {Scene} from "../scene.js" */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Scene} scene */
export const spareKind = ({ game }) => (game === "la-viuda" ? "viuda" : "blue");

/**
 * Nobody rebuys until they have no chips, and nobody wins any, so a seat's are all of one kind.
 * @param {Scene} scene
 * @param {number} seat
 */
export const kindAt = (scene, seat) => (scene.seats[seat].rebought ? spareKind(scene) : "red");

/**
 * The kind of each chip in the centre.
 * @param {Scene} scene
 */
export function kindsInTheCentre(scene) {
  const { centre = 0, rebuys = [], seats, options } = scene;
  const offered = Array.isArray(options?.rebuys) ? options.rebuys : rebuys;
  const held = sum(seats.map(({ rebought, chips }) => (rebought ? chips : 0)));
  const lost = sum(offered) - sum(rebuys) - held;
  return Array.from({ length: centre }, (_unused, at) =>
    at < centre - lost ? "red" : spareKind(scene),
  );
}
