// An organiser moves an amount between two balances of a night, by an entry that all can see.

import { readAmount } from "../../page/amounts.js";
import { element, find, mark } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { fillIn, textField } from "../form-dialog.js";
import { belongs, byName } from "../members/people.js";
import { call, session } from "../session.js";
import { load, onBooks, shown } from "./books.js";
import { spanOf } from "./period.js";
import { showNight } from "../../page/dates.js";
import { labelled, optionsOf } from "../../page/controls/forms.js";

const button = find("#correct");

button.onclick = () => {
  if (!shown.books || !session.view) return;
  const { period, currency, version, people } = shown.books.ledger;
  const names = new Map(byName([...people.filter(({ bot }) => !bot), ...session.view.members.filter(belongs)]).map(({ member, name }) => [member, name]));
  const [from, to] = [0, 1].map(() => element("select", {}, ...optionsOf([["", "…"], ...names])));
  const [amount, note] = [textField({ inputmode: "decimal" }), textField()];
  const fields = [
    labelled(_("Who should have less"), from),
    labelled(_("Who should have more"), to),
    labelled(currency ? `${_("Amount")} (${currency})` : _("Amount"), amount),
    labelled(_("Why? (optional)"), note),
  ];
  const words = _("For the night of {date}. Every member sees it, with your name.", { date: showNight(period) });
  fillIn({ title: _("Enter a correction"), words, answer: _("Enter it"), fields }, async () => {
    const sum = readAmount(amount.value, currency);
    if (!from.value || !to.value || from.value === to.value) return _("Choose two different people.");
    if (!(sum > 0)) return _("Type an amount above 0, with at most two decimals.");
    const amounts = { [from.value]: -sum, [to.value]: sum };
    await call("entries", { kind: "correction", period, currency, amounts, note: note.value, seen: version });
    await load();
  });
};

onBooks(({ ledger }, { me }) => mark(button, { hidden: !me.organiser || spanOf(ledger.period) !== "night" }));
