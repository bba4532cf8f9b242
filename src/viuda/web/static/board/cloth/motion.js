// Animations of cards and chips. Each is in its place already: motion only shows where it came from.

import { chip } from "../../page/cards/card.js";
import { mark } from "../../page/dom.js";

export const TRAVEL_MS = 480;
const EASING = "cubic-bezier(0.3, 0.7, 0.3, 1)";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const still = () => reduced.matches || document.hidden;

/**
 * The transform that lays one box over the middle of another.
 * @param {DOMRect} box
 * @param {DOMRect} other
 * @param {number} scale
 */
function over(box, other, scale) {
  const x = other.x + other.width / 2 - box.x - box.width / 2;
  const y = other.y + other.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * @param {HTMLElement | undefined} card
 * @param {Element | undefined} from
 * @param {number} [delay]
 */
export function arrive(card, from, delay = 0) {
  if (still() || !card?.parentElement || !from) return;
  const [box, start] = [card.parentElement.getBoundingClientRect(), from.getBoundingClientRect()];
  if (!box.width || !start.width) return;
  const transform = over(box, start, Math.min(1.3, start.height / box.height));
  card.animate(
    [
      { transform, opacity: 0, zIndex: 5 },
      { opacity: 1, offset: 0.1 },
      { transform: "none", opacity: 1, zIndex: 5 },
    ],
    { duration: TRAVEL_MS, delay, easing: EASING, fill: "backwards" },
  );
}

/**
 * Send across the table something that is seen at neither end.
 * @param {HTMLElement} thing
 * @param {Element | undefined} from
 * @param {Element | undefined} to
 * @param {number} [delay]
 */
export function fly(thing, from, to, delay = 0) {
  if (still() || !from || !to) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  if (!start.width || !end.width) return;
  thing.classList.add("flying");
  mark(thing, { "aria-hidden": true });
  from.closest(".board-table")?.append(thing);
  const box = thing.getBoundingClientRect();
  const flight = thing.animate(
    [
      { transform: over(box, start, 1), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: over(box, end, 0.8), opacity: 0 },
    ],
    { duration: TRAVEL_MS * 1.5, delay, easing: "ease-in-out" },
  );
  flight.onfinish = flight.oncancel = () => thing.remove();
}

/**
 * @param {number} amount
 * @param {Element | undefined} from
 * @param {Element | undefined} to
 * @param {number} [delay]
 */
export function flyChips(amount, from, to, delay = 0) {
  const count = Math.min(6, Math.ceil(Math.log2(amount + 1)));
  for (let at = 0; at < count; at++) fly(chip(), from, to, delay + 70 * at);
}

/** @param {HTMLElement[]} cards */
export function turnOver(cards) {
  if (still()) return;
  cards.forEach((card, at) => {
    const edgeOn = { transform: "scaleX(0.05) translateY(-8%)" };
    card.animate([edgeOn, { transform: "none" }], {
      duration: 240,
      delay: 35 * at,
      fill: "backwards",
    });
  });
}

/**
 * Two raps, and the table feels them.
 * @param {HTMLElement} knuckles
 * @param {HTMLElement} [cloth]
 */
export function rap(knuckles, cloth) {
  if (still()) return;
  knuckles.animate(
    { transform: ["none", "scale(1.25)", "none"] },
    { duration: 190, iterations: 2 },
  );
  cloth?.animate(
    { transform: ["none", "translateY(4px)", "none"] },
    { duration: 190, iterations: 2 },
  );
}
