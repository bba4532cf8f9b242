// The house rules on offer: their order, which of them matter, and a list of them in words.

import { element } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { inWords } from "./fields.js";

/** @import {Values} from "../../page/storage/hosted-rules.js" */
/** @import {Offer, OptionView} from "#views" */

/**
 * A game's own rules and those of any table. A game with bets is played in the currency, so that
 * comes `first`. The `rare` ones can wait, in a game that says which are common.
 * @param {Offer} offer
 * @param {string} game
 */
export function rulesOf({ games, table_options: table }, game) {
  const own = games.find(({ name }) => name === game)?.options ?? [];
  const hasBets = own.some(({ in_money }) => in_money);
  const first = table.filter(({ kind }) => hasBets && kind === "currency");
  const last = table.filter((each) => !first.includes(each));
  const rare = own.some(({ common }) => common) ? own.filter(({ common }) => !common) : [];
  return { own, first, last, rare, every: [...first, ...own, ...last] };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether a rule makes no difference beside the others.
 * @param {OptionView} option
 * @param {Values} values
 */
export function isMoot({ moot_when, in_money }, values) {
  if (in_money === "stake" && values.currency) return true;
  return moot_when.some((entry) =>
    Object.entries(entry).every(([name, among]) => among.some((one) => same(one, values[name] ?? null))),
  );
}

/**
 * @param {OptionView[]} options
 * @param {Values} values
 */
export function unusual(options, values) {
  return Object.fromEntries(
    options
      .filter(({ name, default: usual }) => name in values && !same(values[name], usual))
      .map(({ name }) => [name, values[name]]),
  );
}

/**
 * @param {OptionView} option
 * @param {unknown} value
 * @param {string | null} currency
 */
function line(option, value, currency) {
  const usual = same(value, option.default);
  const flag =
    !usual && element("span", { class: "visually-hidden" }, ` ${_("(not the usual rule)")}`);
  return element(
    "div",
    { class: usual ? null : "unusual" },
    element("dt", {}, option.label),
    element("dd", {}, inWords(option, value, currency), flag),
  );
}

/**
 * The lines of a <dl class="house-rules">.
 * @param {Offer} offer
 * @param {string} game
 * @param {Record<string, any>} values
 * @param {boolean} [brief] Of the rules that are played as usual, name only the game's main ones that are in use.
 */
export function ruleLines(offer, game, values, brief = false) {
  const { every, own, rare } = rulesOf(offer, game);
  /** @param {OptionView} option */
  const main = (option) =>
    option.name === "stake" ? values.currency : own.includes(option) && !rare.includes(option) && option.default;
  /** @param {OptionView} option */
  const spared = (option) =>
    // The amounts say what the currency is.
    option.kind === "currency" ||
    // Dealt cards go without saying, and with real ones people always come and go.
    option.name === (values.real_cards ? "open_ended" : "real_cards") ||
    (brief && !main(option) && same(values[option.name], option.default));
  return every
    .filter((option) => !isMoot(option, values) && !spared(option))
    .map((option) => line(option, values[option.name], values.currency));
}
