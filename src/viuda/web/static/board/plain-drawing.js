// For a game with no drawing of its own: each seat's cards, and the legal moves in their notation.

import { showNumber } from "../page/amounts.js";
import { cardFace, chip } from "../page/cards/card.js";
import { element, refill } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { chipCount } from "./cloth/seat.js";
import { DRAWINGS } from "./board.js";

/** @import {Control} from "./bar/bar.js" */
/** @import {Drawing, Table} from "./drawings.js" */

/**
 * @param {Table} table
 * @returns {Drawing}
 */
function drawPlain(table) {
  const list = element("select", { "aria-label": _("What you can do") });
  list.style.marginBottom = "0.5rem";

  /** @param {string[]} moves Those that name cards, of which there may be many. */
  function offer(moves) {
    const options = moves.map((move) => {
      const [verb, ...cards] = move.split(" ");
      return element("option", { value: move }, [verb, ...cards.map(cardFace)].join(" "));
    });
    refill(list, options);
  }

  return {
    kind: "plain",
    middle: element("div", { class: "middle" }),
    stack: (count) => chipCount(count, chip("gold"), showNumber(count)),
    look: ({ seats }, at) => ({
      faces: seats[at].cards.map((code) => ({ code })),
      dimmed: !seats[at].dealt_in,
    }),
    verdict: ({ why }) => why.map((sentence) => element("p", {}, sentence)),
    outcome: () => ({ gain: 0 }),
    alarm: () => null,
    draw() {},
    animate() {},
    settle() {},

    ask({ legal, turn }) {
      if (!legal.length) return null;
      const withCards = legal.filter((move) => move.includes(" "));
      offer(withCards);
      /** @type {Control[]} */
      const controls = legal
        .filter((move) => !withCards.includes(move))
        .map((move) => ({ key: move, label: move, press: () => table.play(move) }));
      if (withCards.length)
        controls.push({ key: "listed", label: _("Make this move"), press: () => table.play(list.value) });
      const extra = withCards.length ? list : undefined;
      return { topic: `turn ${turn}`, title: _("Your turn"), urgent: true, controls, extra };
    },
  };
}

DRAWINGS.plain = drawPlain;
