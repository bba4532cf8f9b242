// Choosing how much to raise to: the usual sizes, and a field for any other.

import { readChips, showMoney } from "../../page/amounts.js";
import { element, mark, setText } from "../../page/dom.js";
import { _, pgettext } from "../../page/i18n.js";
import { shortChips } from "../scene.js";

/** @import {Scene} from "../scene.js" */

/** A longer amount would crowd its button, and is read in the field. */
const LONGEST_WRITTEN = 8;

/** @type {[string, string][]} */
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
      write(shown?.sizes?.[size]);
      changed();
    };
    const name = element("small", {}, label);
    const button = element("button", { class: "button pickable size", "data-size": size, onclick }, name, " ", amount);
    return { size, button, amount };
  });

  const chipsToOne = () => (shown?.hundredths_of ? 100 : 1);

  /** @param {number | null | undefined} chips */
  function write(chips) {
    field.value = chips ? showMoney(chips / chipsToOne()) : "";
  }

  /** Null unless the field holds an amount that the view allows. One between two steps goes down. */
  function amount() {
    const typed = readChips(field.value, shown?.hundredths_of);
    const [least, most] = [shown?.min_to ?? 0, shown?.max_to ?? 0];
    if (!Number.isInteger(typed) || typed < least || typed > most) return null;
    return typed === most ? most : Math.max(least, typed - (typed % (shown?.step ?? 1)));
  }

  return {
    node: element("div", { class: "raise" }, ...sizes.map(({ button }) => button), field),
    amount,

    /** @param {Scene} scene */
    follow(scene) {
      // A deal is no move, so the first turn of a hand has the number that the last hand ended on.
      const fresh = scene.turn !== shown?.turn || scene.hand !== shown?.hand;
      shown = scene;
      if (fresh) write(scene.min_to);
      const inputmode = (scene.step ?? 1) < chipsToOne() ? "decimal" : "numeric";
      mark(field, { inputmode, "aria-invalid": amount() === null });
      for (const { size, button, amount: written } of sizes) {
        const to = scene.sizes?.[size];
        mark(button, { hidden: !to, "aria-pressed": to === amount() });
        const words = to ? shortChips(to, scene) : "";
        setText(written, words.length <= LONGEST_WRITTEN ? words : "");
      }
    },
  };
}
