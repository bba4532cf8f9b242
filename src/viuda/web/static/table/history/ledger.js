// The evening's standings, what each has paid and taken, and who pays whom.

import { showAmount } from "../../board/scene.js";
import { element, icon } from "../../page/dom.js";
import { _, ngettext } from "../../page/i18n.js";
import { downloadButton } from "./download.js";
import { datedGames } from "./games.js";
import { fillWhenOpened } from "../fetched.js";
import { openMerging } from "../people/merging.js";
import { can, get, onView, session } from "../session.js";

/** @typedef {import("../types.js").Account} Account */
/** @typedef {import("../types.js").Payment} Payment */

/**
 * @param {number} amount
 * @param {boolean} [signed]
 */
const money = (amount, signed) => showAmount(amount, session.view, signed);

/** @param {Account} account */
function mergeButton(account) {
  const words = _("Merge {name} with another name", { name: account.name });
  const named = { "aria-label": words, title: words };
  const button = element(
    "button",
    { type: "button", class: "button quiet round", "data-key": account.person, ...named },
    icon("people"),
  );
  button.onclick = () => openMerging(account);
  return button;
}

/**
 * @param {Account} account
 * @param {number} _place
 * @param {Account[]} people
 */
function standing(account, _place, people) {
  const { name, bot, games, wins, stakes, rebuys, paid, taken, balance } = account;
  const rank = 1 + people.filter((other) => other.balance > balance).length;
  const facts = [
    ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins }),
    ngettext("{n} stake", "{n} stakes", stakes),
    rebuys > 0 && ngettext("{n} rebuy", "{n} rebuys", rebuys),
    _("paid {paid}, took {taken}", { paid: money(paid), taken: money(taken) }),
  ];
  return element(
    "li",
    {},
    element("span", { class: rank === 1 && balance > 0 ? "rank first" : "rank" }, rank),
    element("bdi", {}, name),
    element("strong", { class: balance < 0 ? "behind" : "ahead" }, money(balance, true)),
    element(
      "small",
      { class: "soft" },
      ...facts.flatMap((fact, place) =>
        fact ? [place > 0 && " · ", element("span", {}, fact)] : [],
      ),
    ),
    can("merge") && !bot && mergeButton(account),
  );
}

/** The server goes by the browser's region, which need not be the spreadsheet's. */
function downloads() {
  /** @param {string} day */
  const named = (day) => `viuda-${day}.csv`;
  return [
    downloadButton(_("Download for a spreadsheet"), "ledger.csv", named),
    element(
      "details",
      {},
      element("summary", {}, _("Did it open in one column?")),
      element(
        "div",
        { class: "answers" },
        downloadButton(_("With commas"), "ledger.csv?separator=comma", named),
        downloadButton(_("With semicolons"), "ledger.csv?separator=semicolon", named),
      ),
    ),
  ];
}

/** @param {Payment} payment */
function payment({ from, to, amount }) {
  const spoken = _("{payer} pays {payee} {amount}.", {
    payer: from,
    payee: to,
    amount: money(amount),
  });
  const drawn = [
    element("bdi", {}, from),
    icon("forward"),
    element("bdi", {}, to),
    element("strong", {}, money(amount)),
  ];
  return element(
    "li",
    {},
    element("span", { class: "visually-hidden" }, spoken),
    element("div", { "aria-hidden": true }, ...drawn),
  );
}

const reload = fillWhenOpened("ledger", async () => {
  /** @type {{people: Account[], payments: Payment[], games: import("./games.js").Game[]}} */
  const { people, payments, games: played } = await get("ledger");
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
    can("merge") &&
      element(
        "p",
        { class: "soft small" },
        _("Is someone here twice? The button beside a name merges it with another."),
      ),
    element("h3", {}, _("Who pays whom")),
    payments.length
      ? element("ul", { class: "payments" }, ...payments.map(payment))
      : element("p", {}, _("Nobody owes anything.")),
    datedGames(played),
    ...downloads(),
  ];
});

let settled = "";

onView(({ result, phase, hand, hand_over, seats, host, chat, options }) => {
  const merges = chat.filter(({ notice }) => notice === "merged");
  // Between hands, people come, go and buy chips.
  const held = hand_over ? seats.map(({ person, chips }) => [person, chips]) : [];
  const now = [phase, options.currency, hand, result?.hand, held, host, merges.at(-1)?.id].join();
  if (now !== settled) reload();
  settled = now;
});
