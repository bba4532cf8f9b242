// When the words need more room than the board has: a long verdict, or enlarged text.

import { mark } from "../page/nodes.js";
import { writeNames } from "./names.js";

const SQUEEZES = [1, 0.92, 0.84];

/**
 * @param {HTMLElement} layout
 * @param {HTMLElement} table
 */
export function createFit(layout, table) {
  const cramped = () => layout.scrollHeight > layout.clientHeight + 1;
  let scrolledFor = "";

  /** @param {number} squeeze */
  function fitsAt(squeeze) {
    table.style.setProperty("--squeeze", String(squeeze));
    return !cramped();
  }

  return function fit() {
    // Not during play, where the cards would move under a thumb.
    const squeezes = table.dataset.stage === "play" ? [1] : SQUEEZES;
    const fits = squeezes.some(fitsAt) || fitsAt(1);
    writeNames(table);
    mark(layout, { tabindex: fits ? null : 0 });

    // What matters most lies at the bottom: the reader's hand, or the verdict. The winner is on top.
    const urgent = !!layout.closest("[data-urgent]");
    const occasion = [fits, table.dataset.stage, urgent, layout.clientHeight].join();
    if (occasion !== scrolledFor)
      layout.scrollTop = table.dataset.stage === "winner" ? 0 : layout.scrollHeight;
    scrolledFor = occasion;
  };
}
