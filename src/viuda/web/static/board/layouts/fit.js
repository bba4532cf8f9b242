// Fitting the board to words that need more room: a long verdict, or enlarged text.

import { mark } from "../../page/dom.js";
import { writeNames } from "../cloth/short-names.js";

const SQUEEZES = [1, 0.92, 0.84];
// An oval has less height to spare than a phone has.
const ON_AN_OVAL = [...SQUEEZES, 0.76, 0.68];
// Nobody scrolls a TV, so its words give way until the whole table is in sight.
const ON_A_TV = [...ON_AN_OVAL, 0.6, 0.52, 0.44];
const SMALLEST_PX = 11;

/**
 * @param {HTMLElement} layout
 * @param {HTMLElement} table
 */
export function createFit(layout, table) {
  const cramped = () => layout.scrollHeight > layout.clientHeight + 1;
  let [scrolledFor, squeezedFor, squeezed] = ["", "", 1];

  /** @param {number} squeeze */
  function fitsAt(squeeze) {
    table.style.setProperty("--squeeze", String(squeeze));
    return !cramped();
  }

  /** During play the words never grow back, or the cards would move to and fro under a thumb. */
  function squeezeToFit() {
    const { stage, seats } = table.dataset;
    const { fontSize } = getComputedStyle(layout);
    const occasion = [stage, seats, fontSize].join();
    const most = stage === "play" && occasion === squeezedFor ? squeezed : 1;
    const byShape = layout.clientWidth > layout.clientHeight ? ON_AN_OVAL : SQUEEZES;
    const squeezes = (layout.closest('[data-mode="tv"]') ? ON_A_TV : byShape).filter(
      (squeeze) => squeeze <= most && Math.round(squeeze * parseFloat(fontSize)) >= SMALLEST_PX,
    );
    squeezed = squeezes.find(fitsAt) ?? most;
    squeezedFor = occasion;
    return fitsAt(squeezed);
  }

  /** @param {boolean} [afresh] The board has another size. */
  return function fit(afresh) {
    if (afresh) squeezedFor = scrolledFor = "";
    const fits = squeezeToFit();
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
