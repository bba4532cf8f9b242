// The evening's standings, what each has paid and taken, and who pays whom.

import { showMoney } from "../amounts.js";
import { element, icon } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { downloadButton } from "./download.js";
import { fillWhenOpened } from "./fetched.js";
import { get, onView, session } from "./session.js";

/** @typedef {import("./types.js").Account} Account */
/** @typedef {import("./types.js").Payment} Payment */

/**
 * @param {Account} account
 * @param {number} _place
 * @param {Account[]} people
 */
function standing({ name, games, wins, stakes, rebuys, paid, taken, balance }, _place, people) {
  const rank = 1 + people.filter((other) => other.balance > balance).length;
  const facts = [
    ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins }),
    ngettext("{n} stake", "{n} stakes", stakes),
    rebuys > 0 && ngettext("{n} rebuy", "{n} rebuys", rebuys),
    _("paid {paid}, took {taken}", { paid: showMoney(paid), taken: showMoney(taken) }),
  ];
  return element(
    "li",
    {},
    element("span", { class: rank === 1 && balance > 0 ? "rank first" : "rank" }, rank),
    element("bdi", {}, name),
    element("strong", { class: balance < 0 ? "behind" : "ahead" }, showMoney(balance, true)),
    element(
      "small",
      { class: "soft" },
      ...facts.flatMap((fact, place) =>
        fact ? [place > 0 && " · ", element("span", {}, fact)] : [],
      ),
    ),
  );
}

/** @param {Payment} payment */
function payment({ from, to, amount }) {
  const spoken = _("{payer} pays {payee} {amount}.", {
    payer: from,
    payee: to,
    amount: showMoney(amount),
  });
  const drawn = [
    element("bdi", {}, from),
    icon("forward"),
    element("bdi", {}, to),
    element("strong", {}, showMoney(amount)),
  ];
  return element(
    "li",
    {},
    element("span", { class: "visually-hidden" }, spoken),
    element("div", { "aria-hidden": true }, ...drawn),
  );
}

const refill = fillWhenOpened("ledger", async () => {
  /** @type {{people: Account[], payments: Payment[]}} */
  const { people, payments } = await get("ledger");
  if (!people.some(({ games }) => games))
    return [element("p", { class: "soft" }, _("The standings begin with the first game."))];
  return [
    session.view?.phase === "playing" &&
      element(
        "p",
        { class: "soft small" },
        _("The game in play counts as if it had ended with its last finished hand."),
      ),
    element("ol", { class: "standings" }, ...people.map(standing)),
    element("h3", {}, _("Who pays whom")),
    payments.length
      ? element("ul", { class: "payments" }, ...payments.map(payment))
      : element("p", {}, _("Nobody owes anything.")),
    downloadButton(_("Download for a spreadsheet"), "ledger.csv", (day) => `viuda-${day}.csv`),
  ];
});

let settled = "";

onView(({ result, phase }) => {
  const now = `${phase} ${result?.hand}`;
  if (now !== settled) refill();
  settled = now;
});
