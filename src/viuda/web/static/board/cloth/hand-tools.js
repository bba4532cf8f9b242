// The small buttons beside the reader's hand, and the order that the hand is held in.

import { element, icon, mark } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { read, write } from "../../page/storage/storage.js";

/** @import {Face} from "./card-row.js" */

const KEPT_AS = "viuda:sorted";

/** By what is printed on the card. An order that knew the wild rank would give it away. */
const worth = (/** @type {Face} */ { code }) =>
  4 * "23456789TJQKAX".indexOf(code[0]) + "dchs".indexOf(code[1]);

/**
 * @param {Element} sign
 * @param {string} label
 * @param {() => void} onclick
 */
function tool(sign, label, onclick) {
  return element("button", { class: "tool", "aria-label": label, onclick }, sign, element("span", {}, label));
}

/** @param {{resort: () => void, advise: () => void, reopen: () => void}} wiring */
export function createTools({ resort, advise, reopen }) {
  let sorted = read(KEPT_AS) === "true";
  const last = tool(icon("undo"), _("Previous hand"), reopen);
  const hint = tool(icon("hint"), _("Hint"), () => {
    if (hint.getAttribute("aria-disabled") !== "true") advise();
  });
  const sort = tool(icon("sort"), _("Sort"), () => {
    sorted = !sorted;
    write(KEPT_AS, String(sorted));
    resort();
  });

  return {
    node: element("div", { class: "tools" }, last, hint, sort),

    /** @param {Face[]} faces */
    order: (faces) => (sorted ? [...faces].sort((one, other) => worth(other) - worth(one)) : faces),

    /** The names of those in sight that the layout must find room for. */
    extras: () => [last.hidden ? "" : "previous", hint.hidden ? "" : "hint"].join(" "),

    /** @param {{inPlay: boolean, learning: boolean, mayHint: boolean, mayReopen: boolean}} state */
    draw({ inPlay, learning, mayHint, mayReopen }) {
      mark(last, { hidden: !mayReopen });
      mark(hint, { hidden: !inPlay || !learning, "aria-disabled": !mayHint });
      mark(sort, { hidden: !inPlay, "aria-pressed": sorted });
    },
  };
}
