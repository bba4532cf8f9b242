// Toasts, and `attempt`, which runs a button's work and shows a refusal as one.

import { ApiError } from "../server/api.js";
import { all, element, mark } from "../dom.js";
import { clearestDrop } from "./toast-place.js";

const AT_A_TIME = 2;
const LEAST_MS = 3_000;
const MS_A_LETTER = 45;
const LOOK_AGAIN_MS = 250;
/** What a toast keeps off, and how much each matters. */
const IN_THE_WAY = {
  "button, a, input, select, summary, #connection": 100,
  '[data-own], playing-card:not([code="??"]), .board-bar': 10,
  ".plate, .doing, .pot, .board-verdict, .winner": 1,
};

// An open dialog covers and silences all that is outside it, so each has a place of its own.
const places = new Map(
  [document.body, ...all("dialog")].map((owner) => [
    owner,
    owner.appendChild(element("div", { class: "toasts", "aria-live": "polite" })),
  ]),
);

/** @param {HTMLElement} place */
function keepClear(place) {
  const owner = place.parentElement;
  const things = Object.entries(IN_THE_WAY).flatMap(([selector, weight]) =>
    [...(owner?.querySelectorAll(selector) ?? [])].map((thing) => ({
      box: thing.getBoundingClientRect(),
      weight,
    })),
  );
  const dropped = parseFloat(place.style.getPropertyValue("--drop")) || 0;
  const drop = dropped + clearestDrop(place.getBoundingClientRect(), things, innerHeight);
  place.style.setProperty("--drop", `${drop}px`);
}

/**
 * @param {string} text
 * @param {"news" | "problem" | "turn" | "visually-hidden"} [kind]
 */
export function toast(text, kind = "news") {
  // Of two open dialogs, the upper is always the later in the page.
  const place = places.get(all("dialog[open]").pop() ?? document.body);
  if (!place) return;
  const shown = place.appendChild(element("p", { class: `toast ${kind}` }, text));
  while (place.children.length > AT_A_TIME) place.firstElementChild?.remove();
  if (kind !== "visually-hidden") keepClear(place);
  // What lies under it may change, and the view that brought it has yet to be drawn.
  const looking = kind === "visually-hidden" ? 0 : setInterval(keepClear, LOOK_AGAIN_MS, place);
  const remove = () => {
    clearInterval(looking);
    shown.remove();
  };
  setTimeout(remove, LEAST_MS + Math.min(text.length, 120) * MS_A_LETTER);
}

/**
 * Do a button's work, once however often it is pressed meanwhile.
 * @param {Element} button
 * @param {() => Promise<unknown>} work
 * @param {(refusal: ApiError) => void} [refused]
 */
export async function attempt(button, work, refused = ({ message }) => toast(message, "problem")) {
  if (button.hasAttribute("aria-busy")) return;
  mark(button, { "aria-busy": true });
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    refused(error);
  } finally {
    mark(button, { "aria-busy": null });
  }
}

/**
 * A button's `onclick` that makes an `attempt`.
 * @param {(button: HTMLElement) => unknown} work
 */
export const attempting = (work) => (/** @type {Event} */ event) => {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  return attempt(button, async () => work(button));
};
