// The geometry of the plot of running totals, in a box of 100 by 100.

/** @import {PlotLine} from "#views" */

// To the right of this, each curve bends towards its name.
export const END = 86;

/** @param {PlotLine} line */
export const lastOf = ({ totals }) => totals[totals.length - 1] ?? 0;

/**
 * The lines that get a name beside them, highest first: those furthest from 0, and the chosen one.
 * @param {PlotLine[]} lines
 * @param {number} chosen
 * @param {number} most
 */
export function named(lines, chosen, most) {
  /** @param {PlotLine} line */
  const claim = (line) => (line.member === chosen ? Number.MAX_VALUE : Math.abs(lastOf(line)));
  return [...lines]
    .sort((one, other) => claim(other) - claim(one))
    .slice(0, most)
    .sort((one, other) => lastOf(other) - lastOf(one));
}

/**
 * Every line starts at 0, so the scale always has it.
 * @param {Pick<PlotLine, "totals">[]} lines
 */
export function scaleOf(lines) {
  const totals = lines.flatMap((line) => [Math.min(0, ...line.totals), Math.max(0, ...line.totals)]);
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  /** @param {number} total */
  const y = (total) => (high === low ? 50 : Math.round((10_000 * (high - total)) / (high - low)) / 100);
  return { low, high, y };
}

/**
 * The points are evenly spaced, so that a year between two nights takes no more room than a game.
 * @param {Pick<PlotLine, "totals">} line
 * @param {(total: number) => number} y
 */
export const pointsOf = ({ totals }, y, end = END) =>
  [0, ...totals].map((total, at) => `${Math.round((100 * end * at) / totals.length) / 100},${y(total)}`).join(" ");
