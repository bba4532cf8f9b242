// The evening's standings, what each has paid and taken, and who pays whom.

import { forMoney, showAmount } from "../../board/scene.js";
import { readAmount } from "../../page/amounts.js";
import { ask } from "../../page/controls/confirm.js";
import { element, icon, iconButton } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { paidInWords, paymentInWords, paymentLine, standingLine, winsLine } from "../../room/ledger-lines.js";
import { spreadsheetButtons } from "../../page/controls/download.js";
import { attempt, toast } from "../../page/controls/toasts.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { openMerging } from "../people/merging.js";
import { can, get, getText, onView, post, session } from "../session.js";
import { labelled } from "../../page/controls/forms.js";
import { showMoment } from "../../page/dates.js";

/** @typedef {import("#views").AccountView} Account */
/** @typedef {import("#views").PaymentView & {payer?: number, payee?: number}} Payment */
/** @typedef {{number: number, at: number, winners: string[]}} Game */
/** @typedef {{seen?: number | null, booked_as?: {name: string, as: string}[], taken_back?: boolean}} AtAClub */

/**
 * @param {number} amount
 * @param {boolean} [signed]
 */
const money = (amount, signed) => showAmount(amount, session.view, signed);

/** @param {Account} account */
function mergeButton(account) {
  const words = _("Merge {name} with another name", { name: account.name });
  return iconButton("people", words, { "data-key": account.person, onclick: () => openMerging(account) });
}

/**
 * @param {Payment} line
 * @param {number} seen
 */
function markButton(line, seen) {
  const [words, about] = [_("Mark as paid"), paymentInWords(line, money)];
  const dress = { class: "button", "aria-label": `${words}: ${about}`, "data-key": about };
  const button = element("button", dress, icon("check"), words);
  button.onclick = async ({ currentTarget }) => {
    const field = element("input", { inputmode: "decimal", autocomplete: "off", value: money(line.amount) });
    const label = labelled(_("Amount"), field);
    if (!(await ask(_("What has {name} paid?", { name: line.from }), about, words, label))) return;
    const amount = readAmount(field.value, session.view?.options.currency, true) || field.value;
    await attempt(/** @type {Element} */ (currentTarget), async () => {
      const made = await post("payments", { from: line.payer, to: line.payee, amount, seen });
      toast(paidInWords(made, money));
    });
    reload();
  };
  return button;
}

/**
 * @param {Payment[]} payments
 * @param {number | null} [seen] Only at a club's table, where it is null for those with no account.
 */
function whoPaysWhom(payments, seen) {
  const lines = payments.map((each) => paymentLine(each, money, { tools: seen ? [markButton(each, seen)] : [] }));
  const list = lines.length > 0 && element("ul", { class: "payments" }, ...lines);
  if (seen === undefined) return [list || element("p", {}, _("Nobody owes anything."))];
  const words = _("The shared ledger keeps one account of all finished games. Here you see only your own payments.");
  return [
    list || (seen !== null && element("p", {}, _("You owe nothing, and are owed nothing."))),
    element("p", { class: "soft small" }, words),
  ];
}

/** @param {Game[]} games */
function datedGames(games) {
  const lines = games.map(({ at, winners }) => {
    const when = element("time", { class: "soft", datetime: new Date(at * 1000).toISOString() }, showMoment(at));
    return element("li", {}, when, element("span", {}, listing(winners)));
  });
  const summary = element("summary", {}, _("Who won each game, and when"));
  return games.length > 0 && element("details", {}, summary, element("ul", { class: "dated-games" }, ...lines));
}

const reload = fillWhenOpened("ledger", async () => {
  /** @type {{people: Account[], payments: Payment[], games: Game[]} & AtAClub} */
  const { people, payments, seen, games: played, booked_as = [], taken_back } = await get("ledger");
  if (!people.some(({ games }) => games) && !taken_back)
    return [element("p", { class: "soft" }, _("The standings begin with the first game."))];
  // A club keeps books whatever the stake, and an earlier game here may have had one.
  const inMoney =
    forMoney(session.view) || !!session.view?.club || people.some(({ paid, stakes }) => paid && paid !== stakes);
  if (!inMoney) people.sort((one, other) => other.wins - one.wins);
  const standings = people.map((account) => {
    const tool = can("merge") && !account.bot && mergeButton(account);
    return inMoney ? standingLine(account, people, money, { tool }) : winsLine(account, people, tool);
  });
  const settling = [
    element("h3", {}, _("Who pays whom")),
    ...booked_as.map((names) =>
      element("p", {}, _("What {name} owes or is owed is in the shared ledger, under {other}.", { name: names.name, other: names.as })),
    ),
    ...whoPaysWhom(payments, seen),
    people.some(({ bot }) => bot) && element("p", { class: "soft small" }, _("Nobody pays a bot, and no bot pays.")),
  ];
  const forWins = _("Only wins count here. To see who pays whom, choose a stake and a currency among the house rules.");
  return [
    inMoney &&
      session.view?.phase === "playing" &&
      element(
        "p",
        { class: "soft small" },
        _("The game in play counts as if it had ended with its last finished hand."),
      ),
    element("ol", { class: "standings" }, ...standings),
    !!taken_back && element("p", { class: "soft small" }, _("A game that an organiser has taken back is left out.")),
    can("merge") &&
      element(
        "p",
        { class: "soft small" },
        _("Is someone here twice? The button beside a name merges it with another."),
      ),
    ...(inMoney ? settling : [element("p", { class: "soft small" }, forWins)]),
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
  const now = [phase, options.currency, options.stake, hand, result?.hand, held, host, merges.at(-1)?.id].join();
  if (now !== settled) reload();
  settled = now;
});
