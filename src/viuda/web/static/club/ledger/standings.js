// The standings of the chosen period, on the page and for a spreadsheet.

import { arrange, element, find, iconButton, refill } from "../../page/dom.js";
import { downloadButton, spreadsheetButtons } from "../../page/controls/download.js";
import { attempting } from "../../page/controls/toasts.js";
import { _, ngettext } from "../../page/i18n.js";
import { rankedLine, standingLine } from "../../room/ledger-lines.js";
import { showCareer } from "../members/career.js";
import { getText } from "../session.js";
import { money, onBooks, shown, showScore } from "./books.js";

/** @param {string} [separator] */
function spreadsheet(separator) {
  const { period = "all", currency } = shown.books?.ledger ?? {};
  return getText(`ledger.csv?${new URLSearchParams({ period, currency: currency ?? "", ...(separator && { separator }) })}`);
}

function fileName() {
  const { period, currency } = shown.books?.ledger ?? {};
  return `${["viuda", period, currency].filter(Boolean).join("-")}.csv`;
}

const everyGame = downloadButton(_("Download every game"), () => getText("games.csv"), (day) => `viuda-games-${day}.csv`);

arrange(find("#downloads"), [...spreadsheetButtons(spreadsheet, fileName), everyGame]);

/** @param {import("#views").MemberAccount} account */
function pageButton({ member, name }) {
  const words = _("The nights of {name}", { name });
  return iconButton("forward", words, { "data-key": member, onclick: attempting(() => showCareer(member)) });
}

onBooks(({ ledger }) => {
  // Those who only paid or were paid in a period have no standing in it.
  const people = ledger.people.filter(({ rank }) => rank !== null);
  const lines = people.map((account) => {
    const { role, corrected, rank, score, games, wins, balance } = account;
    const more = [
      corrected !== 0 && _("corrected by {amount}", { amount: money(corrected, true) }),
      role === "guest" && _("guest"),
      role === "removed" && _("former member"),
    ];
    const tool = pageButton(account);
    if (ledger.ranks_by === "money") return standingLine(account, people, money, { more, tool });
    const played = ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins });
    const facts = [games > 0 && played, balance !== 0 && money(balance, true), ...more].filter(Boolean);
    const figure = element("strong", {}, showScore(score ?? 0, ledger));
    return rankedLine(account, { rank: rank ?? 0, leads: rank === 1, figure, facts, tool });
  });
  refill(find("#standings"), lines);
});
