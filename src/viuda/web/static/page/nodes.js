// Changing a node only where it differs, so that focus, motion and a screen reader's place survive.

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
 * Give a node these children, keeping each that it has the like of in that place. A kept child
 * keeps its old listeners, so what a listener acts on must show in the markup, as in a `data-key`.
 * If the control in focus is replaced, the focus goes to the one with the same `data-key`.
 * @param {Element} node
 * @param {import("./dom.js").Child[]} children
 */
export function refill(node, children) {
  const focused = document.activeElement;
  const key = node.contains(focused) && focused?.getAttribute("data-key");
  const wanted = children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
  wanted.forEach((child, at) => {
    const old = node.childNodes[at];
    if (!old) node.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (node.childNodes.length > wanted.length) node.lastChild?.remove();
  if (!key || node.contains(document.activeElement)) return;
  const heir =
    node.querySelector(`[data-key="${CSS.escape(key)}"]`) ?? node.querySelector("[data-key]");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Give a node these very children, without lifting out one that is in its place.
 * @param {Element} node
 * @param {Element[]} children
 */
export function arrange(node, children) {
  for (const old of [...node.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (node.children[at] !== child) node.insertBefore(child, node.children[at] ?? null);
  });
}
