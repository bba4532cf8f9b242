// The lines of a ledger: a person's standing, and a payment.

import { element, icon } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";

/** @import {Child} from "../page/dom.js" */
/** @import {AccountView, PaymentView} from "#views" */
/** @typedef {(amount: number, signed?: boolean) => string} Money */

/**
 * @param {AccountView} account
 * @param {AccountView[]} people
 * @param {Money} money
 * @param {{more?: (string | false)[], tool?: Child}} [extras] Further facts, and a button.
 */
export function standingLine(account, people, money, { more = [], tool } = {}) {
  const { games, wins, stakes, rebuys, paid, taken, balance } = account;
  const rank = 1 + people.filter((other) => other.balance > balance).length;
  const facts = [
    ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins }),
    stakes > 0 && ngettext("{n} stake", "{n} stakes", stakes),
    rebuys > 0 && ngettext("{n} rebuy", "{n} rebuys", rebuys),
    stakes > 0 && _("paid {paid}, took {taken}", { paid: money(paid), taken: money(taken) }),
    ...more,
  ];
  const figure = element("strong", { class: balance < 0 ? "behind" : "ahead" }, money(balance, true));
  return rankedLine(account, { rank, leads: rank === 1 && balance > 0, figure, facts, tool });
}

/**
 * Where nobody has named a stake.
 * @param {AccountView} account
 * @param {AccountView[]} people
 * @param {Child} tool
 */
export function winsLine(account, people, tool) {
  const { games, wins, rebuys } = account;
  const rank = 1 + people.filter((other) => other.wins > wins).length;
  const facts = [
    ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins }),
    rebuys > 0 && ngettext("{n} rebuy", "{n} rebuys", rebuys),
  ];
  const figure = element("strong", {}, ngettext("{n} win", "{n} wins", wins));
  return rankedLine(account, { rank, leads: rank === 1 && wins > 0, figure, facts, tool });
}

/**
 * @param {AccountView} account
 * @param {{rank: number, leads: boolean, figure: Node, facts: (string | false)[], tool: Child}} parts
 */
export function rankedLine({ name, bot }, { rank, leads, figure, facts, tool }) {
  return element(
    "li",
    {},
    element("span", { class: leads ? "rank first" : "rank" }, rank),
    element(
      "div",
      {},
      element("span", {}, element("bdi", {}, name), bot && " ", bot && element("span", { class: "badge" }, _("Bot"))),
      figure,
      element(
        "small",
        { class: "soft" },
        ...facts.flatMap((fact, place) =>
          fact ? [place > 0 && " · ", element("span", {}, fact)] : [],
        ),
      ),
    ),
    tool,
  );
}

/**
 * @param {PaymentView} payment
 * @param {Money} money
 */
export const paymentInWords = ({ from, to, amount }, money) =>
  _("{payer} pays {payee} {amount}.", { payer: from, payee: to, amount: money(amount) });

/**
 * @param {PaymentView} payment
 * @param {Money} money
 */
export const paidInWords = ({ from, to, amount }, money) =>
  _("{payer} has paid {payee} {amount}.", { payer: from, payee: to, amount: money(amount) });

/**
 * @param {PaymentView} payment
 * @param {Money} money
 * @param {{spoken?: string, tools?: Child[]}} [extras]
 */
export function paymentLine(payment, money, { spoken = paymentInWords(payment, money), tools = [] } = {}) {
  const drawn = [
    element("bdi", {}, payment.from),
    icon("forward"),
    element("bdi", {}, payment.to),
    element("strong", {}, money(payment.amount)),
  ];
  return element(
    "li",
    {},
    element("span", { class: "visually-hidden" }, spoken),
    element("div", { class: "row", "aria-hidden": true }, ...drawn),
    ...tools,
  );
}
