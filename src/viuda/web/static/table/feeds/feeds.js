// Where the log and the chat live: beside the table on a wide screen, and else in dialogs.

import { whenOpened } from "../../page/controls/dialog.js";
import { find, mark } from "../../page/dom.js";
import { currentScreen, wide } from "../screens.js";
import { changed, onChange, tv } from "../session.js";

// The column grows with the reader's text size, which a media query knows nothing of.
const LEAST_REMS = 54;

const root = document.documentElement;
const hasRoom = () =>
  wide.matches && innerWidth >= LEAST_REMS * parseFloat(getComputedStyle(root).fontSize);
let roomy = hasRoom();

const feeds = ["log", "chat"].map((name) => ({
  panel: find(`#${name}-panel`),
  lines: find(`#${name}-lines`),
  dialog: find(`#${name}`, HTMLDialogElement),
  beside: find(`#side-${name}`),
}));

export const feedsBeside = () => roomy || tv;

function place() {
  mark(document.body, { "data-feeds-beside": feedsBeside() });
  for (const { panel, dialog, beside } of feeds) {
    dialog.close();
    (feedsBeside() ? beside : find(".dialog-body", HTMLElement, dialog)).append(panel);
  }
}

for (const { lines, dialog } of feeds) {
  // A feed has no height while it is hidden, so it can be scrolled only as it appears.
  new ResizeObserver(() => (lines.scrollTop = lines.scrollHeight)).observe(lines);
  whenOpened(dialog, changed);
}

function measure() {
  if (roomy === hasRoom()) return;
  roomy = !roomy;
  place();
  changed();
}

wide.addEventListener("change", measure);
addEventListener("resize", measure);
new MutationObserver(measure).observe(root, { attributeFilter: ["data-text"] });
if (feedsBeside()) place();

onChange(() => {
  const shown = roomy && !tv && ["lobby", "board"].includes(currentScreen());
  mark(find("#side"), { hidden: !shown });
});

/**
 * Change a scrolling list, and stay at its end unless the reader has gone back in it.
 * @param {Element} feed
 * @param {() => void} change
 */
export function keepingEndInSight(feed, change) {
  const atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 48;
  change();
  if (atEnd) feed.scrollTop = feed.scrollHeight;
}
