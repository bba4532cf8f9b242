// Five places for cards. On a turn that allows it, each card can be picked.

import { card, cardName, FACE_DOWN, updateCard } from "../../page/cards/card.js";
import { element, icon, mark } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";

/**
 * `secret` marks a card that its holder sees and the others do not.
 * @typedef {{code: string, wild?: boolean, standsFor?: string, secret?: boolean}} Face
 * @typedef {{picked: string | null, pick: (code: string, byKey: boolean) => void}} Picking
 * @typedef {ReturnType<typeof cardRow>} CardRow
 */

const PLACES = 5;

export function cardRow() {
  /** @type {Face[]} */
  let faces = [];
  /** @type {Picking | undefined} */
  let picking;

  const slots = Array.from({ length: PLACES }, (_unused, at) => {
    const shown = card(FACE_DOWN);
    const secret = element(
      "span",
      { class: "secret", role: "img", "aria-label": _("hidden from the others") },
      icon("hidden"),
    );
    const button = element("button", { class: "pick" });
    button.addEventListener("click", ({ detail }) => picking?.pick(faces[at].code, !detail));
    button.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: PLACES - 1, ArrowRight: 1 }[key];
      if (step) slots[(at + step) % PLACES].button.focus();
    });
    return {
      shown,
      secret,
      button,
      node: element("span", { class: "slot" }, shown, secret, button),
    };
  });
  const node = element("div", { class: "card-row" }, ...slots.map((slot) => slot.node));

  return {
    node,

    /** The cards that lie there now. */
    cards: () => slots.slice(0, faces.length).map(({ shown }) => shown),

    /** @param {string} code */
    find: (code) => slots[faces.findIndex((face) => face.code === code)]?.shown,

    focus: () => slots[0].button.focus(),

    /**
     * @param {Face[]} given
     * @param {Picking} [offer]
     */
    draw(given, offer) {
      faces = given;
      picking = offer;
      // Five backs say nothing, five times over.
      const backs = faces.every(({ code }) => code === FACE_DOWN);
      mark(node, { "data-backs": backs, "data-picking": !!offer, "aria-hidden": backs || null });
      slots.forEach(({ node: slot, shown, secret, button }, at) => {
        const face = faces.at(at);
        const picked = !!face && offer?.picked === face.code;
        if (face) updateCard(shown, face.code, face);
        mark(slot, { "data-empty": !face, "data-picked": picked });
        mark(shown, { hidden: !face, "aria-hidden": offer ? true : null });
        mark(secret, { hidden: !face?.secret });
        mark(button, {
          hidden: !face || !offer,
          "aria-label": face && offer && cardName(face.code, face),
          "aria-pressed": picked,
        });
      });
    },
  };
}
