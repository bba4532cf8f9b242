// A short form in a dialog, which stays open with all that was typed until the server accepts it.

import { arrange, element, find, setText } from "../page/dom.js";
import { attempt } from "../page/controls/toasts.js";

const dialog = find("#filling", HTMLDialogElement);
const problem = find("#filling-problem", HTMLElement);
const go = find("#filling-go", HTMLElement);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) =>
  element("label", { class: "field" }, element("span", {}, label), control);

/** @param {Parameters<typeof element>[1]} [attributes] */
export const textField = (attributes) =>
  element("input", { autocomplete: "off", "aria-describedby": problem.id, ...attributes });

/**
 * @param {string} words
 * @param {boolean} checked
 */
export function switchField(words, checked) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  return { input, label: element("label", { class: "switch" }, element("span", {}, words), input) };
}

/**
 * @param {[string | number, string][]} options Values with their words.
 * @param {string | number | null} [chosen]
 */
export const optionsOf = (options, chosen) =>
  options.map(([value, words]) => element("option", { value, selected: value === chosen }, words));

/**
 * @param {{title: string, words?: string, answer: string, fields: Node[]}} form
 * @param {() => Promise<string | void>} send It may give a complaint of its own.
 */
export function fillIn({ title, words = "", answer, fields }, send) {
  setText(find("h2", HTMLElement, dialog), title);
  setText(find("#filling-words", HTMLElement), words);
  setText(problem, "");
  setText(go, answer);
  arrange(find("#filling-fields", HTMLElement), fields);
  find("form", HTMLFormElement, dialog).onsubmit = (event) => {
    event.preventDefault();
    const work = async () => {
      const complaint = await send();
      if (complaint) setText(problem, complaint);
      else dialog.close();
    };
    attempt(go, work, ({ message }) => setText(problem, message));
  };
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

dialog.addEventListener("input", () => setText(problem, ""));
