// When the first half of a double tap opens or closes something, the second must not press
// whatever has come to lie under the finger.

import { all } from "../page/dom.js";

let lastLayer = "";

addEventListener(
  "click",
  (event) => {
    if (!event.detail) return;
    const layer = all("dialog[open]").pop()?.id ?? document.body.dataset.screen ?? "";
    if (event.detail > 1 && layer !== lastLayer) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastLayer = layer;
  },
  { capture: true },
);
