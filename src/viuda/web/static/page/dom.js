// Building elements, and the one way to update them: say what a node should be, and only the
// difference reaches it. So the focus, a tap under way, motion and a screen reader's place all
// survive a new view. A string is always text here, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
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
  return dress(document.createElement(tag), tag === "button" ? { type: "button", ...attributes } : attributes, children);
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
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {new () => Found} [kind]
 * @param {ParentNode} [within]
 * @returns {Found}
 */
export function find(selector, kind = /** @type {any} */ (HTMLElement), within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} at ${selector}`);
}

/** @param {string} selector */
export const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((one) => one instanceof HTMLElement);

/**
 * A screen reader repeats a live region whose text is set again, even to the same words.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Set attributes. Null and undefined remove one, and so does false, except from ARIA's.
 * @param {Element} node
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
export function mark(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      node.toggleAttribute(name, value);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * @param {Child[]} children
 * @returns {Node[]}
 */
function asNodes(children) {
  return children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onkeydown", "onsubmit", "ontoggle"]);

/**
 * Each child as `refill` was given it. The reader may since have opened a <details>.
 * @type {WeakMap<Node, {markup: string, elements: any[]}>}
 */
const given = new WeakMap();

/**
 * @param {Node | undefined} old
 * @param {Node} fresh
 */
function oldIfAlike(old, fresh) {
  if (!(fresh instanceof Element)) return old?.isEqualNode(fresh) ? old : fresh;
  const now = { markup: fresh.outerHTML, elements: /** @type {any[]} */ ([fresh, ...fresh.querySelectorAll("*")]) };
  const before = old && given.get(old);
  if (!old || before?.markup !== now.markup) {
    given.set(fresh, now);
    return fresh;
  }
  before.elements.forEach((kept, at) => {
    for (const handler of HANDLERS) kept[handler] = now.elements[at][handler];
  });
  return old;
}

/**
 * Give a node children that were built afresh. Where it has the like of one in that place, the old
 * one stays and takes the new one's handlers, which find their node as the event's `currentTarget`.
 * @param {Element} node
 * @param {Child[]} children
 */
export function refill(node, children) {
  const kept = asNodes(children).map((child, at) => oldIfAlike(node.childNodes[at], child));
  arrange(node, kept);
}

/**
 * Give a node these very children, without lifting out one that is in its place.
 * If the control in focus goes, the focus passes to the one with the same `data-key`.
 * @param {Element} node
 * @param {Node[]} children
 */
export function arrange(node, children) {
  const focused = document.activeElement;
  const key = node.contains(focused) && focused?.getAttribute("data-key");
  for (const old of [...node.childNodes]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (node.childNodes[at] !== child) node.insertBefore(child, node.childNodes[at] ?? null);
  });
  if (!key || node.contains(document.activeElement)) return;
  const heir =
    node.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? node.querySelector("[data-key]");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * A round button whose words are for a screen reader and a pointer.
 * @param {string} symbol
 * @param {string} words
 * @param {Record<string, Attribute>} attributes
 */
export const iconButton = (symbol, words, attributes) =>
  element("button", { class: "button quiet round", "aria-label": words, title: words, ...attributes }, icon(symbol));
