// The field for how much someone buys in for, at a table that leaves it to them.

import { ownSeat, showAmount } from "../board/scene.js";
import { readAmount, showMoney } from "../page/amounts.js";
import { element, mark, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";

/** @typedef {import("#views").TableView} View */
/** @typedef {{name: string, buy_in?: number}} Buyer */

/** A field for an amount within a table's limits. */
export function buyInField() {
  const limits = element("span", {});
  const input = element("input", { inputmode: "decimal", autocomplete: "off", maxlength: 24 });
  input.addEventListener("focus", () => input.select());
  let [least, most] = [0, 0];
  let offered = "";
  /** @type {string | null | undefined} */
  let currency;

  return {
    node: element("label", { class: "field" }, limits, input),
    input,

    /**
     * @param {View} view
     * @param {Buyer} [buyer] Whose it is, unless it is the reader's.
     */
    follow(view, buyer) {
      const { buy_ins, options, me } = view;
      const { stake } = options;
      currency = view.hundredths_of;
      ({ least, most } = buy_ins ?? { least: stake, most: stake });
      const said = { least: showAmount(least, view), most: showAmount(most, view) };
      setText(
        limits,
        buyer
          ? _("{name}, from {least} to {most}", { name: buyer.name, ...said })
          : _("Your buy-in, from {least} to {most}", said),
      );
      const typed = input.value !== offered;
      offered = showMoney((buyer ?? me)?.buy_in ?? stake);
      if (!typed) input.value = offered;
    },

    /** Null, with the field marked, unless it holds such an amount. */
    read() {
      const amount = readAmount(input.value, currency);
      const allowed = amount >= least && amount <= most;
      mark(input, { "aria-invalid": !allowed || null });
      return allowed ? amount : null;
    },
  };
}

export const outOfLimits = () => _("Type an amount within the limits, with at most two decimals.");

/**
 * Whether an action leads to a buy-in whose amount is the reader's to choose.
 * @param {View} view
 * @param {string} action
 */
export function asksForAmount(view, action) {
  if (!view.buy_ins) return false;
  if (action === "sit") return !ownSeat(view) && view.me?.pocket === null;
  return action === "sit_in" ? !!ownSeat(view)?.kept : action === "rebuy" || action === "buy_in";
}
