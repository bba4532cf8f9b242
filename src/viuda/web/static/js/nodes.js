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
 * Give a node these children, unless it has their like already.
 * @param {Element} node
 * @param {Node[]} children
 */
export function refill(node, children) {
  const old = node.childNodes;
  const same =
    old.length === children.length && children.every((one, at) => one.isEqualNode(old[at]));
  if (!same) node.replaceChildren(...children);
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
