// Choosing how much to raise to: the usual sizes, and a field for any other.

import { readAmount, showNumber } from "../../page/amounts.js";
import { element } from "../../page/dom.js";
import { _, pgettext } from "../../page/i18n.js";
import { mark, setText } from "../../page/nodes.js";

/** @import {Scene, StudFields} from "../types.js" */

/** A larger amount would crowd its button, and is read in the field. */
const LARGEST_WRITTEN = 99_999;

/** @type {[keyof StudFields["sizes"], string][]} */
const SIZES = [
  ["least", pgettext("size of raise", "Least")],
  ["half_pot", pgettext("size of raise", "½ pot")],
  ["pot", pgettext("size of raise", "Pot")],
  ["all_in", _("All-in")],
];

/**
 * @param {() => void} changed
 * @param {() => void} entered
 */
export function createRaise(changed, entered) {
  /** @type {Scene | undefined} */
  let shown;
  const field = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 16,
    "aria-label": _("Raise to"),
    oninput: changed,
  });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    entered();
  });
  const sizes = SIZES.map(([size, label]) => {
    const amount = element("span", {});
    const onclick = () => {
      field.value = String(shown?.sizes?.[size]);
      changed();
    };
    const name = element("small", {}, label);
    const button = element(
      "button",
      { type: "button", class: "button size", "data-size": size, onclick },
      name,
      " ",
      amount,
    );
    return { size, button, amount };
  });

  /** Null unless the field holds an amount that the view allows. */
  function amount() {
    const to = readAmount(field.value);
    return Number.isInteger(to) && to >= (shown?.min_to ?? 0) && to <= (shown?.max_to ?? 0)
      ? to
      : null;
  }

  return {
    node: element("div", { class: "raise" }, ...sizes.map(({ button }) => button), field),
    amount,

    /** @param {Scene} scene */
    follow(scene) {
      // A deal is no move, so the first turn of a hand has the number that the last hand ended on.
      const fresh = scene.turn !== shown?.turn || scene.hand !== shown?.hand;
      if (fresh) field.value = String(scene.min_to ?? "");
      shown = scene;
      mark(field, { "aria-invalid": amount() === null });
      for (const { size, button, amount: written } of sizes) {
        const to = scene.sizes?.[size];
        mark(button, { hidden: !to, "aria-pressed": to === amount() });
        setText(written, to && to <= LARGEST_WRITTEN ? showNumber(to) : "");
      }
    },
  };
}
