// The question about a device that asks to be let in, at a table or at a club.

import { element } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { mark } from "../../page/nodes.js";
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
 * @param {(action: "let_in" | "turn_away") => Promise<unknown>} send
 */
export function answersTo(words, send) {
  /**
   * @param {Parameters<typeof send>[0]} action
   * @param {string} label
   * @param {string} tone
   */
  const answer = (action, label, tone) => {
    const dress = { type: "button", class: tone, "aria-describedby": words.id, disabled: true };
    const button = element("button", dress, label);
    setTimeout(() => mark(button, { disabled: false }), DEAF_MS);
    button.onclick = attempting(() => send(action));
    return button;
  };
  const answers = [answer("turn_away", _("Turn away"), "button"), answer("let_in", _("Let in"), "button primary")];
  return element("div", { class: "answers" }, ...answers);
}
