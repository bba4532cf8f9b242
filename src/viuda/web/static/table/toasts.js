// Brief words over the page, and errands that end in such words when they fail.

import { ApiError } from "../page/api.js";
import { all, element } from "../page/dom.js";
import { mark } from "../page/nodes.js";

const AT_A_TIME = 2;
const LEAST_MS = 3_000;
const MS_A_LETTER = 45;

// An open dialog covers and silences all that is outside it, so each has a place of its own.
const places = new Map(
  [document.body, ...all("dialog")].map((owner) => [
    owner,
    owner.appendChild(element("div", { class: "toasts", "aria-live": "polite" })),
  ]),
);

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
  setTimeout(() => shown.remove(), LEAST_MS + Math.min(text.length, 120) * MS_A_LETTER);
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
