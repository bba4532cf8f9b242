// A dialog that asks for confirmation before something that cannot be undone.

import { arrange, find, mark, setText } from "../dom.js";

const dialog = find("#question", HTMLDialogElement);
const yes = find("#question-yes", HTMLButtonElement);

yes.addEventListener("click", () => dialog.close("yes"));
mark(dialog, { "aria-describedby": "question-words" });

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} answer The words of the button that goes ahead.
 * @param {Node[]} fields What must be chosen first, if anything.
 * @returns {Promise<boolean>}
 */
export function ask(question, consequence, answer, ...fields) {
  setText(find("h2", HTMLElement, dialog), question);
  setText(find("#question-words"), consequence);
  arrange(find("#question-fields"), fields);
  setText(yes, answer);
  // A phone's keyboard would cover a dialog at the bottom.
  mark(dialog, { class: dialog.querySelector("input[inputmode]") ? "typing" : null });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
