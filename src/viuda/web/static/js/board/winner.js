// The end of a game: who won, and what.

import { showMoney } from "../amounts.js";
import { chip } from "../card.js";
import { element, icon } from "../dom.js";
import { _, listing, ngettext } from "../i18n.js";
import { setText } from "../nodes.js";
import { shortName } from "./scene.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene */
function headline(scene) {
  const { winners = [], seats, you } = scene;
  if (!winners.length) return _("The game is over");
  if (winners.length === 1 && winners[0] === you) return _("You win!");
  const names = listing(
    winners.map((seat) => (winners.length > 1 ? shortName(scene, seat) : seats[seat].name)),
  );
  return ngettext("{names} wins!", "{names} win!", winners.length, { names });
}

/** @param {(...lines: string[]) => void} say */
export function createWinner(say) {
  const title = element("h2", {});
  const prize = element("p", { class: "winner-prize" });
  const kinds = /** @type {const} */ (["blue", "red", "gold", "viuda", "gold", "red", "blue"]);
  const node = element(
    "div",
    { class: "winner", hidden: true },
    element("span", { class: "winner-crown" }, icon("crown")),
    title,
    prize,
    element("span", { class: "winner-chips" }, ...kinds.map(chip)),
  );

  return {
    node,

    /**
     * @param {Scene} scene
     * @param {boolean} shown
     */
    draw(scene, shown) {
      const fresh = shown && node.hidden;
      node.hidden = !shown;
      if (!shown) return;
      const words = [
        headline(scene),
        scene.prize ? _("Prize: {amount}", { amount: showMoney(scene.prize) }) : "",
      ];
      setText(title, words[0]);
      node.style.setProperty("--letters", String(words[0].length));
      setText(prize, words[1]);
      if (fresh) say(...words);
    },
  };
}
