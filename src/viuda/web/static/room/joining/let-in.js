// The question about a device that asks to be let in, at a table or at a club.

import { element, mark } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { attempting } from "../../page/controls/toasts.js";

// It comes unasked, perhaps under a thumb that was on its way to something else.
const DEAF_MS = 700;

/** @param {{person: number | null, name: string, beside: string | null}} request At a table. */
export function wishOf({ person, name, beside }) {
  if (person === null) return _("{name} asks to join as a guest.", { name });
  return beside
    ? _("{name} asks to play on the phone of {other}.", { name, other: beside })
    : _("{name} asks to come back on a new device.", { name });
}

/**
 * @param {HTMLElement} words They need an id.
 * @param {string} label
 * @param {string} tone
 * @param {() => Promise<unknown>} send
 */
function answer(words, label, tone, send) {
  const button = element("button", { class: tone, "aria-describedby": words.id, disabled: true }, label);
  setTimeout(() => mark(button, { disabled: false }), DEAF_MS);
  button.onclick = attempting(send);
  return button;
}

/**
 * @param {HTMLElement} words
 * @param {(action: "let_in" | "turn_away") => Promise<unknown>} send
 */
export const answersTo = (words, send) =>
  element(
    "div",
    { class: "answers" },
    answer(words, _("Turn away"), "button", () => send("turn_away")),
    answer(words, _("Let in"), "button primary", () => send("let_in")),
  );

/**
 * One question for several, as after a change of address. It grants only the requests that it names.
 * @param {string} place What tells it from another on the page.
 * @param {{request: number, name: string, singly: boolean}[]} asking
 * @param {(requests: number[]) => Promise<unknown>} letIn
 */
export function allAtOnce(place, asking, letIn) {
  const together = asking.filter(({ singly }) => !singly);
  if (together.length < 2) return null;
  const requests = together.map(({ request }) => request);
  const wish = _("{names} ask to come back.", { names: listing(together.map(({ name }) => name)) });
  const words = element(
    "p",
    { id: `requests-${place}-${requests.join("-")}` },
    element("strong", {}, wish),
    element("br"),
    element("small", { class: "soft" }, _("Their old devices then stop working. Or answer them one by one, below.")),
  );
  const button = answer(words, _("Let them all in"), "button primary", () => letIn(requests));
  return element("div", { class: "request panel stack" }, words, element("div", { class: "answers" }, button));
}
