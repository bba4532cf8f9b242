// Choosing a night, a season or all time, and a currency where the club has played in several.

import { find, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { load, onChange, redraw, shown, wanted } from "./books.js";
import { showNight } from "../../page/dates.js";
import { optionsOf } from "../../page/controls/forms.js";

const form = find("#period", HTMLFormElement);
const which = find("#period-which", HTMLSelectElement);
const currency = find("#period-currency", HTMLSelectElement);

/** @param {string} period */
export const spanOf = (period) => (period === "all" ? "all" : period.startsWith("season") ? "season" : "night");

form.addEventListener("change", ({ target }) => {
  if (target === currency) load({ currency: currency.value });
  else if (target === which && which.value === "earlier") load({ nightPages: wanted.nightPages + 1 });
  else if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
    load({ period: target.value, currency: undefined, entryPages: 1 });
  if (target instanceof HTMLInputElement) redraw();
});

/**
 * @param {HTMLSelectElement} list
 * @param {[string, string][]} options
 * @param {string} chosen
 * @param {number} least Fewer options than this are not shown.
 */
function offer(list, options, chosen, least) {
  refill(list, optionsOf(options));
  if (list.value !== chosen) list.value = chosen;
  mark(list.parentElement ?? list, { hidden: options.length < least });
}

onChange((books, { seasons, last_night, tonight }) => {
  const span = spanOf(wanted.period);
  find(`[value="${span}"]`, HTMLInputElement, form).checked = true;
  const latest = { night: last_night ?? tonight, season: seasons[seasons.length - 1].period, all: "" }[span];
  const chosen = wanted.period === span ? latest : wanted.period;
  const nights = [...new Set([...(books?.nights ?? []), chosen])].sort().reverse();
  /** @type {[string, string][]} */
  const options =
    span === "night"
      ? nights.map((night) => [night, showNight(night)])
      : [...seasons].reverse().map(({ period, name }) => [period, name]);
  if (span === "night" && books?.moreNights) options.push(["earlier", _("Earlier nights…")]);
  offer(which, span === "all" ? [] : options, chosen, 1);
  setText(find("span", HTMLElement, which.parentElement ?? form), span === "night" ? _("Which night") : _("Which season"));

  const codes = books?.ledger.currencies ?? [];
  const code = wanted.currency ?? books?.ledger.currency ?? "";
  offer(currency, codes.map((each) => [each ?? "", each ?? _("No currency")]), code, 2);

  const empty = !books?.entries.length && !books?.ledger.people.length;
  const words = books ? _("The standings begin with the first game.") : _("One moment…");
  setText(find("#books-problem"), shown.problem);
  setText(find("#books-empty"), empty && !shown.problem ? words : "");
  mark(find("#books-open"), { hidden: empty });
});
