// A member's page: their nights, places and running total.

import { showMoney } from "../../page/amounts.js";
import { attempt } from "../../page/controls/toasts.js";
import { element, find, mark, refill, setText, shape } from "../../page/dom.js";
import { _, ngettext, pgettext } from "../../page/i18n.js";
import { call } from "../session.js";
import { showDay } from "../../page/dates.js";
import { optionsOf } from "../../page/controls/forms.js";
import { pointsOf, scaleOf } from "../ledger/curves.js";

/** @import {Career, OwnNight} from "#views" */

const dialog = find("#career", HTMLDialogElement);
const currencies = find("select", HTMLSelectElement, dialog);

/** @param {OwnNight[]} nights The latest first. */
function curve(nights) {
  const line = { totals: nights.map(({ total }) => total).reverse() };
  const { low, high, y } = scaleOf([line]);
  if (low === high) return false;
  const drawing = shape(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    shape("rect", { width: 100, height: 100 }),
    shape("polyline", { class: "lead", points: `0,${y(0)} 100,${y(0)}` }),
    shape("polyline", { class: "ink-green", points: pointsOf(line, y, 100) }),
  );
  return element("div", { class: "curves", "aria-hidden": true }, drawing);
}

/** @param {Career} career */
function figures({ nights, currency }) {
  const headings = [_("Date"), pgettext("in a game", "Place"), _("Result"), _("Total")];
  const rows = nights.map(({ night, places, net, total }) => {
    const placed = places.map(({ place, of }) => `${place}/${of}`).join(", ");
    const cells = [showDay(night), placed, showMoney(net, true, currency), showMoney(total, true, currency)];
    return element("tr", {}, ...cells.map((words) => element("td", {}, words)));
  });
  const head = element("tr", {}, ...headings.map((words) => element("th", { scope: "col" }, words)));
  return element("table", { class: "figures" }, element("thead", {}, head), element("tbody", {}, ...rows));
}

/**
 * @param {number} member
 * @param {string} [code] A currency.
 */
export async function showCareer(member, code) {
  /** @type {Career} */
  const career = await call(`members/${member}${code === undefined ? "" : `?currency=${code}`}`);
  const { name, nights, games, wins, balance, currency } = career;
  setText(find("h2", HTMLElement, dialog), name);
  refill(currencies, optionsOf(career.currencies.map((each) => [each ?? "", each ?? _("No currency")])));
  currencies.value = currency ?? "";
  currencies.onchange = () => attempt(currencies, () => showCareer(member, currencies.value));
  mark(currencies.parentElement ?? currencies, { hidden: career.currencies.length < 2 });
  const played = ngettext("Won {wins} of {n} game", "Won {wins} of {n} games", games, { wins });
  const summary = element("p", {}, element("strong", {}, showMoney(balance, true, currency)), ` · ${played}`);
  const nothing = element("p", { class: "soft" }, _("The standings begin with the first game."));
  refill(find("#career-nights"), nights.length ? [summary, curve(nights), figures(career)] : [nothing]);
  if (!dialog.open) dialog.showModal();
}
