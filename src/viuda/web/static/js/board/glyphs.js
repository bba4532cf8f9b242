// The signs that only the board uses, drawn like img/icons.svg.

import { shape } from "../dom.js";

const STROKES = {
  crown: "M4 17 3 7l5.5 4L12 4l3.5 7L21 7l-1 10ZM5 21h14",
  hidden: "M3 9c4 7 14 7 18 0M12 14.5V18M7 13l-2 3M17 13l2 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  pause: "M8 5v14M16 5v14",
  sort: "M5 20V4M12 20V9M19 20v-6",
};

/** @param {keyof typeof STROKES} name */
export function glyph(name) {
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return shape("svg", frame, shape("path", { d: STROKES[name] }));
}
