// The standings of the chosen period, on the page and for a spreadsheet.

import { find } from "../../page/dom.js";
import { spreadsheetButtons } from "../../page/controls/download.js";
import { _ } from "../../page/i18n.js";
import { standingLine } from "../../room/ledger-lines.js";
import { arrange, refill } from "../../page/nodes.js";
import { getText } from "../session.js";
import { money, onBooks, shown } from "./books.js";

/** @param {string} [separator] */
function spreadsheet(separator) {
  const { period = "all", currency } = shown.books?.ledger ?? {};
  return getText(`ledger.csv?${new URLSearchParams({ period, currency: currency ?? "", ...(separator && { separator }) })}`);
}

function fileName() {
  const { period, currency } = shown.books?.ledger ?? {};
  return `${["viuda", period, currency].filter(Boolean).join("-")}.csv`;
}

arrange(find("#downloads", HTMLElement), spreadsheetButtons(spreadsheet, fileName));

onBooks(({ ledger }) => {
  // Those who only paid or were paid in a period have no standing in it.
  const people = ledger.people.filter(({ games, balance }) => games || balance);
  const lines = people.map((account) => {
    const { role, corrected } = account;
    const more = [
      corrected !== 0 && _("corrected by {amount}", { amount: money(corrected, true) }),
      role === "guest" && _("guest"),
      role === "removed" && _("former member"),
    ];
    return standingLine(account, people, money, { more });
  });
  refill(find("#standings", HTMLElement), lines);
});
