// Who pays whom, and marking a payment as made.

import { element, find, icon } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { paymentInWords, paymentLine } from "../../page/ledger-lines.js";
import { mark, refill, setText } from "../../page/nodes.js";
import { attempt, toast } from "../../page/toasts.js";
import { call } from "../session.js";
import { load, money, onBooks, shown } from "./books.js";
import { paidInWords, takeBack } from "./entries.js";
import { spanOf } from "./period.js";

/** @import {Debt} from "../types.js" */

const heading = find("#settling-title", HTMLElement);

/**
 * @param {Debt} debt
 * @param {number} member
 */
const concerns = ({ payer, payee }, member) => payer === member || payee === member;

/** @param {Debt} debt */
function markButton(debt) {
  const words = _("Mark as paid");
  const dress = { type: "button", class: "button", "aria-label": `${words}: ${paymentInWords(debt, money)}` };
  const button = element("button", dress, icon("check"), words);
  const work = async () => {
    const { period, currency, version: seen } = shown.books?.ledger ?? {};
    const payment = { from: debt.payer, to: debt.payee, amount: debt.amount };
    try {
      await call("/entries", { kind: "payment", period, currency, seen, ...payment });
      toast(paidInWords(debt, money));
    } finally {
      await load();
      if (!button.isConnected) heading.focus({ preventScroll: true });
    }
  };
  // The next payment moves up under the second half of a double tap.
  button.onclick = ({ detail }) => detail < 2 && attempt(button, work);
  return button;
}

/** @param {Debt & {entry: number}} made */
function undoButton(made) {
  const about = paidInWords(made, money);
  const dress = { type: "button", class: "button quiet", "data-key": made.entry, "aria-label": `${_("Take back")}: ${about}` };
  return element("button", { ...dress, onclick: () => takeBack(made.entry, about) }, icon("undo"), _("Take back"));
}

onBooks(({ ledger: { payments, made, period, settled_up } }, { me }) => {
  /** @param {Debt} debt */
  const may = (debt) => me.organiser || concerns(debt, me.member);
  /** @param {Debt} debt */
  const note = ({ payer, from }) =>
    settled_up.includes(payer) && _("{name} has settled a longer period, and owes nothing in all.", { name: from });
  const ownFirst = [...payments].sort((one, other) => Number(concerns(other, me.member)) - Number(concerns(one, me.member)));
  refill(
    find("#to-pay", HTMLElement),
    ownFirst.map((debt) => paymentLine(debt, money, { note: note(debt), tool: may(debt) && markButton(debt) })),
  );
  refill(
    find("#paid ul", HTMLElement),
    made.map((each) => paymentLine(each, money, { spoken: paidInWords(each, money), tool: may(each) && undoButton(each) })),
  );
  mark(find("#paid", HTMLElement), { hidden: !made.length });
  setText(find("#settled", HTMLElement), payments.length ? "" : _("Nobody owes anything."));
  const notes = [
    _("No money passes through Viuda. A game counts once it is over."),
    spanOf(period) !== "night" && _("A payment that is marked here does not show under a single night."),
  ];
  setText(find("#settling-note", HTMLElement), notes.filter(Boolean).join(" "));
});
