// The language and the size of text in which one of a device's people reads.

import { find, setText } from "../../page/dom.js";
import { _, language } from "../../page/i18n.js";
import { ownTextSize } from "../../page/settings.js";
import { act, session } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";

/** @import {Me} from "#views" */

const dialog = find("#reading", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

/** @param {HTMLFormElement} fields */
export function readingIn(fields) {
  const chosen = new FormData(fields);
  return { language: String(chosen.get("language")), text_size: Number(chosen.get("text_size")) };
}

/**
 * @param {HTMLFormElement} fields
 * @param {Me} [who] By default, as this device reads.
 */
export function showReading(fields, who) {
  const values = { language: who?.language ?? language, text_size: who?.text_size ?? ownTextSize() };
  for (const [name, value] of Object.entries(values))
    find(`[name="${name}"][value="${value}"]`, HTMLInputElement, fields).checked = true;
}

/** @param {Me} who */
export function openReading(who) {
  setText(find("h2", HTMLElement, dialog), _("How {name} reads", { name: who.name }));
  showReading(form, who);
  form.onsubmit = () => attempt(form, () => act("settings", readingIn(form), who.person).then(() => dialog.close()));
  dialog.showModal();
}

document.querySelector("#own-reading")?.addEventListener("click", () => {
  find("#menu", HTMLDialogElement).close();
  if (session.view?.me) openReading(session.view.me);
});
