// The dated games, payments and corrections. Nothing is rubbed out: a new entry takes an old one back.

import { showMoney } from "../../page/amounts.js";
import { element, find, iconButton, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { paidInWords } from "../../room/ledger-lines.js";
import { attempt } from "../../page/controls/toasts.js";
import { fillIn, textField } from "../form-dialog.js";
import { call, session } from "../session.js";
import { load, onBooks, shown, wanted } from "./books.js";
import { showMoment, showNight } from "../../page/dates.js";
import { labelled } from "../../page/controls/forms.js";

/** @import {Money} from "../../room/ledger-lines.js" */
/** @import {ClubView, Debt, EntryView} from "#views" */

const AT_FIRST = 8;

const earlier = find("#earlier-entries");

/** The period whose entries the reader has asked to see all of. */
let unfolded = "";

/**
 * @param {Debt} debt
 * @param {number} member
 */
export const concerns = ({ payer, payee }, member) => payer === member || payee === member;

/**
 * @param {number} entry
 * @param {string} about What it says.
 */
export function takeBack(entry, about) {
  const note = textField();
  const words = _("It stays in the ledger, and a new entry that all can see cancels it.");
  const fields = [element("p", { class: "notice" }, about), labelled(_("Why? (optional)"), note)];
  fillIn({ title: _("Take this entry back?"), words, answer: _("Take back"), fields }, async () => {
    await call("entries", { kind: "reversal", entry, note: note.value });
    await load();
  });
}

/** @param {EntryView} entry */
function titleOf({ kind, game, table, imported }) {
  if (kind === "all_paid") return _("All paid");
  if (kind !== "game") return kind === "payment" ? _("Payment") : _("Correction");
  if (!table && !game) return imported ? _("Imported result") : _("Result");
  if (!table) return _("Tournament");
  return session.offer?.games.find(({ name }) => name === game)?.title ?? _("Games before the club");
}

/** A payment or a correction may be entered long after what it is for. @param {EntryView} entry */
function otherPeriod({ kind, reversal, period, imported }) {
  if (((kind === "game" || imported) && !reversal) || period === shown.books?.ledger.period) return "";
  return _("for {date}", { date: showNight(period) });
}

/**
 * @param {EntryView} entry
 * @param {ClubView["me"]} me
 */
function line(entry, me) {
  const { at, by, note, payment, payments, people, reversal, reversed, currency } = entry;
  /** @type {Money} */
  const money = (amount, signed) => showMoney(amount, signed, currency);
  const title = reversal ? _("Taken back: {entry}", { entry: titleOf(entry) }) : titleOf(entry);
  const forMoney = people.some(({ net, place }) => net || !place);
  const nets = people.flatMap(({ name, net, bot, place: finished }, place) => [
    place > 0 && " ",
    element("span", {}, finished !== null && `${finished}. `, element("bdi", {}, name), bot && ` (${_("Bot")})`, forMoney && ` ${money(net, true)}`, place < people.length - 1 && ","),
  ]);
  const paid = payments.map((each) => paidInWords(each, money)).join(" ");
  const sums = element("p", { class: "sums" }, ...(paid ? [paid] : nets));
  // Of a result that was typed in or imported, only the night is known.
  const onlyTheNight = !reversal && (entry.imported || (entry.kind === "game" && !entry.table && !entry.game));
  const when = onlyTheNight ? showNight(entry.night) : showMoment(at);
  const about = `${title}, ${when}. ${sums.textContent}`;
  const shared = !!entry.shared && _("A difference of {chips} was shared.", { chips: money(Math.abs(entry.shared)) });
  const facts = [when, entry.paid && _("paid on the night"), by && _("entered by {name}", { name: by }), otherPeriod(entry), shared];
  const named = { "aria-label": `${_("Take back")}: ${about}`, "data-key": entry.entry };
  const onclick = () => takeBack(entry.entry, about);
  return element(
    "li",
    { class: reversed ? "reversed" : null },
    element(
      "div",
      {},
      element("strong", {}, title, " ", reversed && element("span", { class: "badge" }, _("Taken back"))),
      sums,
      note && element("p", {}, element("q", { dir: "auto" }, note)),
      element("small", { class: "soft" }, facts.filter(Boolean).join(" · ")),
    ),
    (me.organiser || (payment && concerns(payment, me.member))) &&
      !reversal &&
      !reversed &&
      iconButton("undo", _("Take back"), { ...named, onclick }),
  );
}

earlier.onclick = () => {
  const entryPages = wanted.entryPages + Number(unfolded === wanted.period);
  unfolded = wanted.period;
  attempt(earlier, () => load({ entryPages }));
};

onBooks(({ entries, moreEntries }, { me }) => {
  const inSight = unfolded === wanted.period ? entries : entries.slice(0, AT_FIRST);
  refill(find("#entries"), inSight.map((entry) => line(entry, me)));
  mark(earlier, { hidden: !moreEntries && inSight.length === entries.length });
});
