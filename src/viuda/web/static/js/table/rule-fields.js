// One field for each kind of house rule, and each kind's value in words.

import { readAmount, showNumber } from "../amounts.js";
import { element } from "../dom.js";
import { _, pgettext } from "../i18n.js";

/** @typedef {import("./types.js").Option} Option */
/** @typedef {{node: HTMLElement, read: () => unknown}} Field `read` may throw a Mistyped. */

const NONE = pgettext("house rule that is not used", "None");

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

/**
 * @param {Option} option
 * @param {unknown} value
 */
export function inWords({ choices }, value) {
  if (typeof value === "boolean") return value ? _("Yes") : _("No");
  if (typeof value === "number") return showNumber(value);
  if (Array.isArray(value)) return value.map(showNumber).join(" / ") || NONE;
  return value === null ? NONE : (choices?.[String(value)] ?? String(value));
}

/**
 * @param {Pick<Option, "name" | "label" | "choices">} option
 * @param {unknown} chosen
 */
export function choiceField({ name, label, choices = {} }, chosen) {
  const radios = Object.keys(choices).map((value) =>
    element("input", { type: "radio", name, value, checked: value === chosen }),
  );
  const labels = radios.map((radio) =>
    element("label", {}, radio, element("span", {}, choices[radio.value])),
  );
  return {
    node: element(
      "fieldset",
      {},
      element("legend", {}, label),
      element("div", { class: "choices" }, ...labels),
    ),
    read: () => radios.find(({ checked }) => checked)?.value ?? "",
  };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function flagField({ name, label }, value) {
  const input = element("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: value === true,
  });
  return {
    node: element("label", { class: "switch" }, element("span", {}, label), input),
    read: () => input.checked,
  };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function amountField({ name, kind, label, default: usual, least = 1, most = Infinity }, value) {
  const optional = usual === null;
  const input = element("input", {
    name,
    inputmode: kind === "decimal" ? "decimal" : "numeric",
    autocomplete: "off",
    placeholder: optional ? NONE : null,
    value: typeof value === "number" ? showNumber(value) : "",
    "aria-describedby": "changing-problem",
  });

  function complaint() {
    const values = { rule: label, least: showNumber(least), most: showNumber(most) };
    if (kind === "decimal")
      return _("{rule}: type a number from {least} to {most}, with at most two decimals.", values);
    if (most === Infinity) return _("{rule}: type a whole number, {least} or more.", values);
    return _("{rule}: type a whole number from {least} to {most}.", values);
  }

  function read() {
    const typed = input.value.trim();
    const amount = readAmount(typed);
    if (optional && (amount === 0 || ["", "-", NONE.toLowerCase()].includes(typed.toLowerCase())))
      return null;
    if (amount >= least && amount <= most && (kind === "decimal" || Number.isInteger(amount)))
      return amount;
    throw new Mistyped(input, complaint());
  }

  return { node: element("label", { class: "amount" }, element("span", {}, label), input), read };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function blindsField(option, value) {
  const fields = [_("Small blind"), _("Big blind")].map((label, which) =>
    amountField(
      { ...option, name: `${option.name}-${which}`, label },
      Array.isArray(value) ? value[which] : null,
    ),
  );
  return {
    node: element("div", { class: "stack" }, ...fields.map(({ node }) => node)),
    read: () => fields.map(({ read }) => read()),
  };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @returns {Field}
 */
function listField({ name, label, least = 1, most = Infinity, longest = 1 }, value) {
  const input = element("input", {
    name,
    autocomplete: "off",
    placeholder: NONE,
    value: Array.isArray(value) ? value.join(", ") : "",
    "aria-describedby": "changing-problem",
  });

  function read() {
    const words = input.value.split(/[\s,;/]+/).filter(Boolean);
    const amounts = words.map(readAmount);
    const fit = amounts.every((each) => Number.isInteger(each) && each >= least && each <= most);
    if (fit && amounts.length <= longest) return amounts;
    const values = { rule: label, longest, least, most };
    throw new Mistyped(
      input,
      _("{rule}: type up to {longest} whole numbers from {least} to {most}, or none.", values),
    );
  }

  return { node: element("label", { class: "amount" }, element("span", {}, label), input), read };
}

/** @type {Record<Option["kind"], (option: Option, value: unknown) => Field>} */
export const FIELDS = {
  flag: flagField,
  choice: choiceField,
  number: amountField,
  numbers: listField,
  decimal: amountField,
  blinds: blindsField,
};
