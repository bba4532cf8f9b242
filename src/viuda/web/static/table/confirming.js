// Asking before something that cannot be undone.

import { find } from "../page/dom.js";

// The second half of a double tap must not answer the question that the first half asked.
const DEAF_MS = 400;

const dialog = find("#question", HTMLDialogElement);
const yes = find("#question-yes", HTMLButtonElement);

yes.addEventListener("click", () => dialog.close("yes"));
dialog.setAttribute("aria-describedby", "question-words");

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} answer The words of the button that goes ahead.
 * @param {Node[]} fields What must be chosen first, if anything.
 * @returns {Promise<boolean>}
 */
export function ask(question, consequence, answer, ...fields) {
  find("h2", HTMLElement, dialog).textContent = question;
  find("#question-words", HTMLElement).textContent = consequence;
  find("#question-fields", HTMLElement).replaceChildren(...fields);
  yes.textContent = answer;
  yes.disabled = true;
  setTimeout(() => (yes.disabled = false), DEAF_MS);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
