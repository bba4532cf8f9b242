// The prizes' percentages, as an organiser types them.

import { readAmount } from "../page/amounts.js";

/**
 * "50 30 20", "50/30/20" and "50%, 30%, 20%" are one list. A comma parts two numbers unless they
 * add up only with it as a decimal comma, as "62,5 37,5" and "33,33 33,33 33,33" do.
 * @param {string} typed
 * @returns {number[] | null} Null if it is no list of numbers.
 */
export function readPayouts(typed) {
  const readings = [/[\s%/;,–-]+/, /(?:[\s%/;–-]|,(?!\d))+/]
    .map((gap) => typed.normalize("NFKC").split(gap).filter(Boolean).map((share) => readAmount(share)))
    .filter((shares) => shares.length && !shares.some(Number.isNaN));
  /** @param {number[]} shares */
  const whole = (shares) => Math.abs(shares.reduce((sum, each) => sum + each) - 100) < 1;
  return readings.find(whole) ?? readings[0] ?? null;
}
