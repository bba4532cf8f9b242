// Showing the key that moves a seat, or a place in a club, to another device.

import { find } from "./dom.js";
import { mark, setText } from "./nodes.js";

const dialog = find("#grant", HTMLDialogElement);

/**
 * @param {{url: string, qr: string}} grant
 * @param {string} title
 * @param {string} directions
 */
export function showGrant({ url, qr }, title, directions) {
  setText(find("h2", HTMLElement, dialog), title);
  setText(find("#grant-words", HTMLElement), directions);
  mark(find("#grant-qr", HTMLImageElement), { src: qr });
  find("input", HTMLInputElement, dialog).value = url;
  dialog.showModal();
}
