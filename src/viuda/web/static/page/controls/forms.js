// Labelled fields, and a form in a dialog that stays open until the server accepts it.

import { element, find, setText } from "../dom.js";
import { attempt } from "./toasts.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {"field" | "amount" | "switch"} [look] Over the control, or beside it.
 */
export const labelled = (label, control, look = "field") =>
  element("label", { class: look }, element("span", {}, label), control);

/**
 * @param {string} words
 * @param {boolean} checked
 * @param {Parameters<typeof element>[1]} [attributes]
 */
export function switchField(words, checked, attributes) {
  const input = element("input", { type: "checkbox", role: "switch", checked, ...attributes });
  return { input, label: labelled(words, input, "switch") };
}

/**
 * @param {[string | number, string][]} options Values with their words.
 * @param {string | number | null} [chosen]
 */
export const optionsOf = (options, chosen) =>
  options.map(([value, words]) => element("option", { value, selected: value === chosen }, words));

/**
 * A refusal is shown in the form's notice, until something is typed.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<string | void>} send It may give a complaint of its own.
 */
export function onSubmit(dialog, send) {
  const problem = find(".dialog-foot .problem", HTMLElement, dialog);
  const work = async () => {
    const complaint = await send();
    if (complaint) setText(problem, complaint);
    else dialog.close();
  };
  const go = find(".dialog-foot .primary", HTMLElement, dialog);
  dialog.onsubmit = () => attempt(go, work, ({ message }) => setText(problem, message));
  dialog.oninput = () => setText(problem, "");
}
