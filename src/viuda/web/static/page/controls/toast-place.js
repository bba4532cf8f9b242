// Where a toast is least in the way.

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

const STEP = 4;
const MARGIN = 6;

/**
 * The highest place at which it covers least. It stays where it is unless another is better.
 * @param {Box} toast Where it is.
 * @param {{box: Box, weight: number}[]} things
 * @param {number} screen Its height.
 * @returns {number} How far down from there, or up.
 */
export function clearestDrop(toast, things, screen) {
  /** @param {number} drop */
  const covered = (drop) =>
    things.reduce((total, { box, weight }) => {
      const across = Math.min(box.right, toast.right) - Math.max(box.left, toast.left);
      const down = Math.min(box.bottom, toast.bottom + drop) - Math.max(box.top, toast.top + drop);
      return total + weight * Math.max(0, across) * Math.max(0, down);
    }, 0);
  let best = 0;
  for (let drop = MARGIN - toast.top; toast.bottom + drop <= screen; drop += STEP)
    if (covered(drop) < covered(best)) best = drop;
  return best;
}
