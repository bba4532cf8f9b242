// An organiser types in the result of a night: what each won or lost, their places, or both.

import { readAmount, showMoney } from "../../page/amounts.js";
import { element, find, setText } from "../../page/dom.js";
import { _, pgettext } from "../../page/i18n.js";
import { fillIn, textField } from "../form-dialog.js";
import { byName } from "../members/people.js";
import { call, session } from "../session.js";
import { load, usualCurrency } from "./books.js";
import { labelled, switchField } from "../../page/controls/forms.js";

/** @param {import("#views").MemberView} someone */
function lineFor({ member, name }) {
  // A phone's keys for numbers may have no minus, so a loss has a column of its own.
  const [won, lost, place] = [_("Won"), _("Lost"), pgettext("in a game", "Place")].map((heading, column) =>
    textField({ inputmode: column < 2 ? "decimal" : "numeric", "aria-label": `${name}: ${heading}` }),
  );
  const cells = [won, lost, place].map((field) => element("td", {}, field));
  const row = element("tr", {}, element("th", { scope: "row" }, element("bdi", {}, name)), ...cells);
  return { member, name, won, lost, place, row };
}

/**
 * In hundredths, or NaN.
 * @param {ReturnType<typeof lineFor>} line
 * @param {string} currency
 */
function netOf({ won, lost }, currency) {
  /** @param {string} typed */
  const read = (typed) => (typed ? Math.round(100 * readAmount(typed.replace(/^[-−+]/, ""), currency)) : 0);
  const [gain, loss] = [won.value.trim(), lost.value.trim()];
  return (/^[-−]/.test(gain) ? -1 : 1) * read(gain) - read(loss);
}

find("#enter-result").onclick = () => {
  const { view } = session;
  if (!view) return;
  const night = textField({ type: "date", value: view.tonight, max: view.tonight });
  const currency = textField({ value: usualCurrency(view), autocapitalize: "characters" });
  const paid = switchField(_("It has been paid already"), false);
  night.onchange = () => (paid.input.checked = night.value < view.tonight);
  const lines = byName(view.members.filter(({ role }) => role !== "removed")).map(lineFor);
  const headings = [_("Player"), _("Won"), _("Lost"), pgettext("in a game", "Place")];
  const table = element(
    "table",
    { class: "figures typed" },
    element("thead", {}, element("tr", {}, ...headings.map((words) => element("th", { scope: "col" }, words)))),
    element("tbody", {}, ...lines.map(({ row }) => row)),
  );
  const code = () => currency.value.trim().toUpperCase();
  const known = () => (/^[A-Z]{3}$/.test(code()) ? code() : "");
  const sum = element("p", { class: "soft", role: "status" });
  table.oninput = () => {
    const over = lines.reduce((total, line) => total + netOf(line, known()), 0);
    setText(sum, over ? _("So far that adds up to {amount}.", { amount: showMoney(over / 100, true, known()) }) : "");
  };
  const pair = element("div", { class: "pair" }, labelled(_("Date"), night), labelled(_("Currency"), currency));
  const words = _("Leave the lines of those who did not play empty.");
  fillIn({ title: _("Enter a result"), words, answer: _("Save"), fields: [pair, table, sum, paid.label] }, async () => {
    const played = lines.filter(({ won, lost, place }) => (won.value + lost.value + place.value).trim());
    const wrong = played.find((line) => Number.isNaN(netOf(line, known())) || !/^\d*$/.test(line.place.value.trim()));
    if (wrong) return _("Check the figures of {name}.", { name: wrong.name });
    const amounts = Object.fromEntries(played.map((line) => [line.member, netOf(line, known()) / 100]));
    const placed = played.filter(({ place }) => place.value.trim());
    const places = Object.fromEntries(placed.map(({ member, place }) => [member, Number(place.value)]));
    const result = { kind: "game", period: night.value, currency: code(), amounts, places, paid: paid.input.checked };
    // Sent again after an answer was lost, it is refused and not entered twice.
    await call("entries", { ...result, seen: view.version });
    await load({ period: night.value, currency: undefined, entryPages: 1 });
  });
};
