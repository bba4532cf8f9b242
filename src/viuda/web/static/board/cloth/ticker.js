// What just happened, in two lines on the cloth.

import { element } from "../../page/dom.js";
import { setText } from "../../page/nodes.js";

/** @import {EventView} from "#views" */

const SEEN_ON_THE_TABLE = ["deal", "show", "draw"];

export function createTicker() {
  const before = element("p", { class: "ticker-before" });
  const latest = element("p", { class: "ticker-latest" });
  return {
    node: element("div", { class: "ticker" }, before, latest),

    /** @param {EventView[]} events */
    draw(events) {
      const told = events.filter(({ text }) => text);
      const moves = told.filter(({ kind }) => !SEEN_ON_THE_TABLE.includes(kind));
      const lines = moves.length ? moves : told;
      setText(before, lines.at(-2)?.text ?? "");
      setText(latest, lines.at(-1)?.text ?? "");
    },
  };
}
