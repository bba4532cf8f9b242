// A button with data-opens="ID" opens that dialog. One with data-closes, or a tap outside, closes it.

import { find } from "../dom.js";

/** @type {EventTarget | null} */
let pressed = null;

document.addEventListener("pointerdown", (event) => {
  pressed = event.target;
});

document.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!(target instanceof Element)) return;
  target.closest("[data-closes]")?.closest("dialog")?.close();

  const id = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (id) find(`#${id}`, HTMLDialogElement).showModal();

  // A drag that began inside is no dismissal.
  if (target instanceof HTMLDialogElement && pressed === target) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
  }
});

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} then
 */
export function whenOpened(dialog, then) {
  new MutationObserver(() => dialog.open && then()).observe(dialog, { attributeFilter: ["open"] });
  // On a slow link a tap can come before the script that answers it.
  if (dialog.open) queueMicrotask(then);
}
