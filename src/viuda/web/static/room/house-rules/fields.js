// One field for each kind of house rule, and each kind's value in words.

import { hasDecimals, readAmount, showMoney, showNumber } from "../../page/amounts.js";
import { element, mark } from "../../page/dom.js";
import { _, language, ngettext, pgettext } from "../../page/i18n.js";
import { labelled, optionsOf, switchField } from "../../page/controls/forms.js";

/** @typedef {import("#views").OptionView} Option */
/** @typedef {{node: HTMLElement, read: (currency?: string | null) => unknown}} Field `read` may throw a Mistyped. */

const NONE = pgettext("house rule that is not used", "None");
const LONGEST_WORD_ANSWER = 18;
const CURRENCIES = "EUR SEK MXN USD GBP ARS AUD BRL CAD CHF CLP COP CZK DKK INR ISK JPY NOK PEN PLN UYU";

export class Mistyped extends Error {
  /**
   * @param {HTMLInputElement} input
   * @param {string} message
   */
  constructor(input, message) {
    super(message);
    this.input = input;
  }
}

/** @param {Mistyped} slip */
export function pointOut({ input }) {
  mark(input, { "aria-invalid": true });
  const folded = input.closest("details");
  if (folded) folded.open = true;
  input.focus();
}

/** A table's rules that are amounts of its currency. A game marks its own with `in_money`. */
const LEDGER_AMOUNTS = ["stake", "least_buy_in", "most_buy_in"];

/** @param {Option} option */
const isMoney = ({ name, in_money }) => !!in_money || LEDGER_AMOUNTS.includes(name);

/** @param {string} code */
function currencyName(code) {
  const format = new Intl.NumberFormat(language, { style: "currency", currency: code, currencyDisplay: "name" });
  return `${code} · ${format.formatToParts(2).find(({ type }) => type === "currency")?.value}`;
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @param {string | null} [currency] The table's.
 */
export function inWords(option, value, currency) {
  const { choices } = option;
  if (currency && value !== null && isMoney(option))
    return [value].flat().map((amount) => showMoney(Number(amount), false, currency)).join(" / ");
  if (typeof value === "boolean") return value ? _("Yes") : _("No");
  if (typeof value === "number") return choices?.[value] ?? showNumber(value);
  if (Array.isArray(value)) return value.map(showNumber).join(" / ") || NONE;
  return value === null ? NONE : (choices?.[String(value)] ?? String(value));
}

/**
 * @param {Pick<Option, "name" | "question" | "choices">} option
 * @param {unknown} chosen
 * @param {string[]} [order] Of the choices, where their keys are numbers.
 */
export function choiceField({ name, question, choices = {} }, chosen, order = Object.keys(choices)) {
  const radios = order.map((value) =>
    element("input", { type: "radio", name, value, checked: value === String(chosen) }),
  );
  const labels = radios.map((radio) =>
    element("label", {}, radio, element("span", {}, choices[radio.value])),
  );
  const long = Object.values(choices).some((words) => words.length > LONGEST_WORD_ANSWER);
  return {
    node: element(
      "fieldset",
      {},
      element("legend", {}, question),
      element("div", { class: long ? "choices sentences" : "choices" }, ...labels),
    ),
    read: () => radios.find(({ checked }) => checked)?.value ?? "",
  };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function flagField({ name, question }, value) {
  const { input, label } = switchField(question, value === true, { name });
  return { node: label, read: () => input.checked };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function amountField(option, value) {
  const { name, label, question, default: usual, most = Infinity } = option;
  const optional = usual === null;
  const input = element("input", {
    name,
    autocomplete: "off",
    placeholder: optional ? NONE : null,
    value: typeof value === "number" ? (isMoney(option) ? showMoney : showNumber)(value) : "",
    "aria-describedby": "changing-problem",
  });

  /**
   * @param {boolean} decimal
   * @param {number} least
   */
  function complaint(decimal, least) {
    const values = { rule: label, least: showNumber(least), most: showNumber(most) };
    if (decimal && most === Infinity)
      return _("{rule}: type an amount, with at most two decimals.", values);
    if (decimal)
      return _("{rule}: type a number from {least} to {most}, with at most two decimals.", values);
    if (most === Infinity) return _("{rule}: type a whole number, {least} or more.", values);
    return _("{rule}: type a whole number from {least} to {most}.", values);
  }

  /** @param {string | null} [tableCurrency] */
  function read(tableCurrency) {
    const currency = isMoney(option) ? tableCurrency : null;
    const decimal = currency ? hasDecimals(currency) : option.kind === "decimal";
    const { least = decimal ? 0.01 : 1 } = option;
    mark(input, { inputmode: decimal ? "decimal" : "numeric" });
    const typed = input.value.trim();
    const amount = readAmount(typed, currency);
    if (optional && (amount === 0 || ["", "-", NONE.toLowerCase()].includes(typed.toLowerCase())))
      return null;
    if (amount >= least && amount <= most && (decimal || Number.isInteger(amount)))
      return amount;
    if (currency && Number.isNaN(readAmount(typed, currency, true)) && readAmount(typed) >= 0)
      throw new Mistyped(input, _("{rule}: type an amount in {currency}.", { rule: label, currency }));
    throw new Mistyped(input, complaint(decimal, least));
  }

  return { node: labelled(question, input, "amount"), read };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function blindsField(option, value) {
  const fields = [_("Small blind"), _("Big blind")].map((label, which) =>
    amountField(
      { ...option, name: `${option.name}-${which}`, label, question: label },
      Array.isArray(value) ? value[which] : null,
    ),
  );
  return {
    node: element("div", { class: "stack" }, ...fields.map(({ node }) => node)),
    read: (currency) => fields.map(({ read }) => read(currency)),
  };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function currencyField({ name, question }, value) {
  const codes = new Set([...CURRENCIES.split(" "), ...(value ? [String(value)] : [])]);
  const options = optionsOf([...codes].map((code) => [code, currencyName(code)]), String(value));
  const list = element("select", { name }, ...optionsOf([["", NONE]]), ...options);
  return { node: labelled(question, list, "amount"), read: () => list.value || null };
}

/**
 * The rebuys on offer, and one empty place for another.
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function offersField({ name, question, least = 1, most = least, longest = 1 }, value) {
  const sizes = Array.from({ length: most - least + 1 }, (_unused, at) => least + at);
  /** @type {HTMLSelectElement[]} */
  const lists = Array.from({ length: longest }, (_unused, at) =>
    element(
      "select",
      { name: `${name}-${at}`, onchange: () => show(read()) },
      ...optionsOf([["", NONE]]),
      ...optionsOf(sizes.map((size) => [size, ngettext("{n} chip", "{n} chips", size)])),
    ),
  );
  const rows = lists.map((list, at) => labelled(_("Rebuy no. {number}", { number: at + 1 }), list, "amount"));

  /** An empty place ends the list. */
  function read() {
    const end = lists.findIndex((list) => !list.value);
    return lists.slice(0, end < 0 ? longest : end).map((list) => Number(list.value));
  }

  /** @param {unknown[]} offers */
  function show(offers) {
    lists.forEach((list, at) => {
      list.value = String(offers[at] ?? "");
      mark(rows[at], { hidden: at > offers.length });
    });
  }

  show(Array.isArray(value) ? value : []);
  const legend = element("legend", {}, question);
  return { node: element("fieldset", { class: "offers" }, legend, ...rows), read };
}

/** @type {Record<Option["kind"], (option: Option, value: unknown) => Field>} */
const FIELDS = {
  flag: flagField,
  choice: choiceField,
  number: amountField,
  numbers: offersField,
  decimal: amountField,
  blinds: blindsField,
  currency: currencyField,
};

/**
 * A rule that has words for its values is answered in those words, whatever its kind.
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
export function fieldFor(option, value) {
  if (!option.choices || option.kind === "choice") return FIELDS[option.kind](option, value);
  const { node, read } = choiceField(option, value);
  return { node, read: () => JSON.parse(read() || JSON.stringify(option.default)) };
}
