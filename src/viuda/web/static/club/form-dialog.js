// A short form that a script lays out in a dialog.

import { arrange, element, find, setText } from "../page/dom.js";
import { labelled, onSubmit } from "../page/controls/forms.js";

const dialog = find("#filling", HTMLDialogElement);
const problem = find("#filling-problem");

/** @param {Parameters<typeof element>[1]} [attributes] */
export const textField = (attributes) =>
  element("input", { autocomplete: "off", "aria-describedby": problem.id, ...attributes });

/**
 * @param {{title: string, words?: string, answer: string, fields: Node[]}} form
 * @param {() => Promise<string | void>} send It may give a complaint of its own.
 */
export function fillIn({ title, words = "", answer, fields }, send) {
  setText(find("h2", HTMLElement, dialog), title);
  setText(find("#filling-words"), words);
  setText(problem, "");
  setText(find("#filling-go"), answer);
  arrange(find("#filling-fields"), fields);
  onSubmit(dialog, send);
  dialog.showModal();
  find("input, select, textarea, #filling-go", HTMLElement, dialog).focus();
}

/**
 * A form of one line of text.
 * @param {{title: string, words?: string, answer: string, label: string, value?: string}} form
 * @param {(typed: string) => Promise<unknown>} send
 */
export function askForName({ label, value = "", ...form }, send) {
  const field = textField({ value, autocapitalize: "words" });
  fillIn({ ...form, fields: [labelled(label, field)] }, async () => void (await send(field.value)));
  field.select();
}
