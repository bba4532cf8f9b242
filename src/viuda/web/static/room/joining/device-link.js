// The dialog with the link and QR code that move a seat, or a place in a club, to another device.

import { find } from "../../page/dom.js";
import { mark, setText } from "../../page/nodes.js";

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
