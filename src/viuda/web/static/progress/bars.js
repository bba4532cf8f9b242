// A figure as a bar.

import { element } from "../page/dom.js";

/**
 * @param {(Node | string)[]} label
 * @param {string} figure
 * @param {"good" | "bad"} tone
 * @param {number} to Where it ends, from 0 to 1.
 * @param {number} [from] Where it starts, if figures may be below nought.
 */
export function bar(label, figure, tone, to, from = 0) {
  const fill = element("i", { "data-tone": tone });
  fill.style.setProperty("margin-left", `${100 * Math.min(from, to)}%`);
  fill.style.setProperty("width", `${100 * Math.abs(to - from)}%`);
  const track = element("span", { class: "gauge-track" }, fill);
  return element("span", { class: "gauge" }, element("span", {}, ...label), " ", element("b", {}, figure), " ", track);
}
