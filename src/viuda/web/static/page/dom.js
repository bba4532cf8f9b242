// Building elements. A string is always text here, never markup.

import { asNodes, mark } from "./nodes.js";

/** @import {Child} from "./nodes.js" */
/** @typedef {string | number | boolean | null | undefined | ((event: Event) => unknown)} Attribute */

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, Attribute>} attributes
 * @param {Child[]} children
 */
function dress(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(made, { [name]: value });
    else mark(made, { [name]: value });
  }
  made.append(...asNodes(children));
  return made;
}

/**
 * `element("button", {class: "button", disabled: false, onclick: knock}, "Knock")`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * Like `element`, for the parts of a drawing.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name The id of a symbol in img/icons.svg. */
export function icon(name) {
  const symbol = shape("use", { href: new URL(`../img/icons.svg#${name}`, import.meta.url).href });
  return shape("svg", { class: "icon", "aria-hidden": true }, symbol);
}

/**
 * The element that a template promises: `find("#name", HTMLInputElement)`.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} kind
 * @param {ParentNode} [within]
 * @returns {Found}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} at ${selector}`);
}

/** @param {string} selector */
export const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((one) => one instanceof HTMLElement);
