// The one way to update a page: say what a node should be, and only the difference reaches it.
// So the focus, a tap under way, motion and a screen reader's place all survive a new view.

/** @typedef {Node | string | number | false | null | undefined} Child */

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
export function asNodes(children) {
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
