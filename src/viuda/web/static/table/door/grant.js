// Showing the key that moves a seat to another device.

import { find } from "../../page/dom.js";

const dialog = find("#grant", HTMLDialogElement);

/**
 * @param {{url: string, qr: string}} grant
 * @param {string} title
 * @param {string} directions
 */
export function showGrant({ url, qr }, title, directions) {
  find("h2", HTMLElement, dialog).textContent = title;
  find("#grant-words", HTMLElement).textContent = directions;
  find("#grant-qr", HTMLImageElement).src = qr;
  find("input", HTMLInputElement, dialog).value = url;
  dialog.showModal();
}
