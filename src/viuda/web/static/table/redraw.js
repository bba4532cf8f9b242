// Redrawing a part of the page without disturbing someone who is using it.

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Rebuild only if the facts have changed. The focus stays with the control of the same `data-key`.
 * @param {Element} part
 * @param {unknown} facts
 * @param {() => (Node | string | false)[]} build
 */
export function redraw(part, facts, build) {
  const summary = JSON.stringify(facts);
  if (drawn.get(part) === summary) return;
  drawn.set(part, summary);
  const focused = document.activeElement;
  const key = part.contains(focused) && focused?.getAttribute("data-key");
  part.replaceChildren(...build().filter((child) => child !== false));
  if (!key) return;
  const same = part.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const heir = same ?? part.querySelector("[data-key]");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Change a scrolling list, and stay at its end unless the reader has gone back in it.
 * @param {Element} feed
 * @param {() => void} change
 */
export function following(feed, change) {
  const atEnd = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 48;
  change();
  if (atEnd) feed.scrollTop = feed.scrollHeight;
}
