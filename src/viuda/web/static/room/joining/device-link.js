// The dialog with the link and QR code that move a seat, or a place in a club, to another device.

import { find, mark, setText } from "../../page/dom.js";

const dialog = find("#grant", HTMLDialogElement);
/** @type {number | undefined} */
let shownFor;

/**
 * @param {{url: string, qr: string}} grant
 * @param {string} title
 * @param {string} directions
 * @param {number} [person] Whose it is, if the page will hear of its use.
 */
export function showGrant({ url, qr }, title, directions, person) {
  shownFor = person;
  setText(find("h2", HTMLElement, dialog), title);
  setText(find("#grant-words"), directions);
  mark(find("#grant-qr", HTMLImageElement), { src: qr });
  find("input", HTMLInputElement, dialog).value = url;
  dialog.showModal();
}

/** A link works once, so its code goes when that person has come in. @param {number | null} person */
export function grantUsed(person) {
  if (person === shownFor) dialog.close();
}
