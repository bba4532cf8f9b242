// Where each seat lies on the screen: the reader at the bottom, the rest in the direction of play.

/**
 * `across` counts seat widths from the middle of the top row.
 * @typedef {{row: string, side?: "left" | "right", across?: number}} Place
 */

/** The rows down each side, from the bottom up, by the number of other seats. */
const SIDES = [[], [], [], ["upper"], ["lower"], ["lower", "upper"]];

/**
 * @param {number} count
 * @param {number} bottom
 * @param {boolean} clockwise
 * @returns {Place[]} One for each seat.
 */
export function places(count, bottom, clockwise) {
  const others = count - 1;
  const rows = SIDES[Math.min(others, SIDES.length - 1)];
  const onTop = others - 2 * rows.length;
  /** @type {Place[]} */
  const round = [
    { row: "bottom" },
    ...rows.map((row) => /** @type {Place} */ ({ row, side: "left" })),
    ...Array.from({ length: onTop }, (_, at) => ({ row: "top", across: at - (onTop - 1) / 2 })),
    ...rows.map((row) => /** @type {Place} */ ({ row, side: "right" })).reverse(),
  ];
  return round.map(
    (_, seat) => round[((clockwise ? seat - bottom : bottom - seat) + count) % count],
  );
}
