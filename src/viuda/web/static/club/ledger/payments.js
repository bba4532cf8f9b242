// The club's one account: what the reader owes or is owed, who pays whom, and marking payments.

import { readAmount, showMoney } from "../../page/amounts.js";
import { element, find, icon, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { paidInWords, paymentInWords, paymentLine } from "../../room/ledger-lines.js";
import { attempting, toast } from "../../page/controls/toasts.js";
import { fillIn, textField } from "../form-dialog.js";
import { belongs, byName } from "../members/people.js";
import { call, session } from "../session.js";
import { load, onBooks, redraw, shown } from "./books.js";
import { concerns, takeBack } from "./entries.js";
import { labelled, optionsOf } from "../../page/controls/forms.js";

/** @import {Money} from "../../room/ledger-lines.js" */
/** @import {Debt, Debts} from "#views" */
/** @typedef {Debt & {currency: string | null}} Line */

const LINES_AT_FIRST = 6;
const LAST_MADE = 3;

const heading = find("#settling-title");
const others = find("#other-lines");

let unfolded = false;

/**
 * @param {{currency: string | null}} of
 * @returns {Money}
 */
const moneyOf = ({ currency }) => (amount) => showMoney(amount, false, currency);

/** @param {object} entry */
async function enter(entry) {
  const { period, version: seen } = shown.books?.ledger ?? {};
  try {
    await call("entries", { period, seen, ...entry });
  } finally {
    await load();
  }
}

/** @param {Line} line */
async function pay(line) {
  const { payer: from, payee: to, amount, currency } = line;
  await enter({ kind: "payment", from, to, amount, currency });
  toast(paidInWords(line, moneyOf(line)));
}

/**
 * @param {Line} line
 * @param {Line[]} lines
 */
function payOtherwise(line, lines) {
  const { currency } = line;
  const { me, members = [] } = session.view ?? {};
  const owed = lines.map(({ payee, to }) => ({ member: payee, name: to }));
  const names = new Map(byName([...owed, ...members.filter(belongs)]).map(({ member, name }) => [member, name]));
  names.delete(line.payer);
  const payee = element("select", {}, ...optionsOf([...names], line.payee));
  const amount = textField({ inputmode: "decimal" });
  const fields = [labelled(currency ? `${_("Amount")} (${currency})` : _("Amount"), amount)];
  if (me?.organiser || me?.member === line.payer) fields.push(labelled(_("To whom"), payee));
  const title = _("What has {name} paid?", { name: line.from });
  const seen = shown.books?.ledger.version;
  fillIn({ title, words: paymentInWords(line, moneyOf(line)), answer: _("Mark as paid"), fields }, async () => {
    const sum = readAmount(amount.value, currency, true);
    if (!(sum > 0)) return _("Type an amount above 0, with at most two decimals.");
    await enter({ kind: "payment", from: line.payer, to: Number(payee.value), amount: sum, currency, seen });
  });
}

/**
 * @param {Line} line
 * @param {Line[]} lines
 */
function tools(line, lines) {
  /**
   * @param {string} words
   * @param {string} look
   */
  const dress = (words, look) => ({
    class: look,
    "aria-label": `${words}: ${paymentInWords(line, moneyOf(line))}`,
  });
  const [whole, part] = [_("Mark as paid"), _("Another amount")];
  const button = element("button", dress(whole, "button"), icon("check"), whole);
  button.onclick = attempting(async (pressed) => {
    try {
      await pay(line);
    } finally {
      if (!pressed.isConnected) heading.focus({ preventScroll: true });
    }
  });
  const onclick = () => payOtherwise(line, lines);
  return [element("button", { ...dress(part, "button quiet"), onclick }, part), button];
}

/**
 * @param {Debts} account
 * @param {boolean} several Whether other currencies have lines too.
 */
function allPaidButton({ currency }, several) {
  const title = _("Mark all as paid") + (several ? ` (${currency ?? _("No currency")})` : "");
  const onclick = () => {
    const words = _("Every line of the list counts as paid. You can take that back.");
    const seen = shown.books?.ledger.version;
    fillIn({ title, words, answer: _("Mark as paid"), fields: [] }, () => enter({ kind: "all_paid", currency, seen }));
  };
  return element("button", { class: "button", "data-key": currency ?? "", onclick }, title);
}

/**
 * @param {Debts["made"][number] & {currency: string | null}} made
 * @param {boolean} mayUndo
 */
function madeLine(made, mayUndo) {
  const spoken = paidInWords(made, moneyOf(made));
  const about = made.all_paid ? _("All paid") : spoken;
  const dress = { class: "button quiet", "aria-label": `${_("Take back")}: ${about}` };
  const onclick = () => takeBack(made.entry, about);
  const key = `${made.entry} ${made.payer} ${made.payee}`;
  const undo = element("button", { ...dress, "data-key": key, onclick }, icon("undo"), _("Take back"));
  return paymentLine(made, moneyOf(made), { spoken, tools: mayUndo ? [undo] : [] });
}

/**
 * @param {Debts} account
 * @param {number} member
 */
function ownDue(account, member) {
  const own = account.payments.filter((each) => concerns(each, member));
  if (!own.length) return [];
  const amount = moneyOf(account)(own.reduce((sum, each) => sum + Math.round(each.amount * 100), 0) / 100);
  return own[0].payer === member
    ? [element("p", { class: "behind" }, _("You owe {amount}.", { amount }))]
    : [element("p", { class: "ahead" }, _("You are owed {amount}.", { amount }))];
}

others.onclick = () => {
  unfolded = true;
  redraw();
  heading.focus({ preventScroll: true });
};

onBooks(({ ledger: { accounts } }, { me }) => {
  const lines = accounts.flatMap(({ currency, payments }) => payments.map((each) => ({ ...each, currency })));
  const own = lines.filter((each) => concerns(each, me.member));
  const ordered = [...own, ...lines.filter((each) => !own.includes(each))];
  const inSight = unfolded ? ordered : ordered.slice(0, Math.max(own.length, LINES_AT_FIRST));
  const even = lines.length ? _("You owe nothing, and are owed nothing.") : _("Nobody owes anything.");
  const dues = accounts.flatMap((each) => ownDue(each, me.member));
  mark(find("#account"), { hidden: !accounts.length });
  refill(find("#own-due"), dues.length ? dues : [element("p", {}, even)]);
  refill(
    find("#to-pay"),
    inSight.map((each) =>
      paymentLine(each, moneyOf(each), { tools: me.organiser || own.includes(each) ? tools(each, lines) : [] }),
    ),
  );
  mark(others, { hidden: inSight.length === lines.length });
  const open = accounts.filter(({ payments }) => payments.length);
  refill(
    find("#all-paid"),
    open.map((each) => me.organiser && each.payments.length > 1 && allPaidButton(each, open.length > 1)),
  );
  const made = accounts
    .flatMap(({ currency, made }) => made.map((each) => ({ ...each, currency })))
    .filter((each) => me.organiser || concerns(each, me.member))
    .sort((one, other) => other.at - one.at)
    .slice(0, LAST_MADE);
  refill(find("#paid ul"), made.map((each) => madeLine(each, me.organiser || !each.all_paid)));
  mark(find("#paid"), { hidden: !made.length });
});
