// The draw for the first deal, laid over the face-down widow for long enough to be read.

import { card } from "../../page/cards/card.js";
import { element, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { shortName } from "../cloth/short-names.js";

/** @import {EventView} from "#views" */
/** @import {Scene} from "../scene.js" */

const READING_MS = 4500;

export function createDrawForDealer() {
  const node = element("div", { class: "dealer-draw", hidden: true });
  const hide = () => mark(node, { hidden: true });
  node.addEventListener("click", hide);

  return {
    node,

    /**
     * @param {EventView[]} events Those that have just happened.
     * @param {Scene} scene
     */
    follow(events, scene) {
      const draws = events.filter(({ kind }) => kind === "draw");
      if (scene.widow_open || scene.dealer === null) return hide();
      if (!draws.length) return;
      const drawn = [...scene.seats.keys()].flatMap((seat) => {
        const cards = draws.filter((draw) => draw.seat === seat).map((draw) => card(draw.cards[0]));
        const name = element("bdi", { class: "one-line" }, scene.seats[seat].name);
        const row = element("span", { class: "cards" }, ...cards);
        return cards.length ? element("li", { "data-deals": seat === scene.dealer }, row, name) : [];
      });
      const words = _("The lowest card deals: {name}.", { name: shortName(scene, scene.dealer) });
      refill(node, [element("p", {}, words), element("ul", {}, ...drawn)]);
      mark(node, { hidden: false });
      setTimeout(hide, READING_MS);
    },
  };
}
