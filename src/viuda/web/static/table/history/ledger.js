// The evening's standings, what each has paid and taken, and who pays whom.

import { showAmount } from "../../board/scene.js";
import { element, icon } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { paymentLine, standingLine } from "../../page/ledger-lines.js";
import { spreadsheetButtons } from "../../page/download.js";
import { datedGames } from "./games.js";
import { fillWhenOpened } from "../../page/fetched.js";
import { openMerging } from "../people/merging.js";
import { can, get, getText, onView, session } from "../session.js";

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

const reload = fillWhenOpened("ledger", async () => {
  /** @type {{people: Account[], payments: Payment[], games: import("./games.js").Game[]}} */
  const { people, payments, games: played } = await get("ledger");
  if (!people.some(({ games }) => games))
    return [element("p", { class: "soft" }, _("The standings begin with the first game."))];
  const standings = people.map((account) =>
    standingLine(account, people, money, { tool: can("merge") && !account.bot && mergeButton(account) }),
  );
  return [
    session.view?.phase === "playing" &&
      element(
        "p",
        { class: "soft small" },
        _("The game in play counts as if it had ended with its last finished hand."),
      ),
    element("ol", { class: "standings" }, ...standings),
    can("merge") &&
      element(
        "p",
        { class: "soft small" },
        _("Is someone here twice? The button beside a name merges it with another."),
      ),
    element("h3", {}, _("Who pays whom")),
    payments.length
      ? element("ul", { class: "payments" }, ...payments.map((each) => paymentLine(each, money)))
      : element("p", {}, _("Nobody owes anything.")),
    datedGames(played),
    ...spreadsheetButtons(
      (separator) => getText(separator ? `ledger.csv?separator=${separator}` : "ledger.csv"),
      (day) => `viuda-${day}.csv`,
    ),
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
