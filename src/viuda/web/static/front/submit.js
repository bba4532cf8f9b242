// Submitting a form that leads to another page. One runs at a time, so a double tap opens one table.

import { ApiError } from "../page/server/api.js";
import { all, find, mark, setText } from "../page/dom.js";

const busy = () => document.querySelector("[aria-busy]");

// The back button brings the page back just as it was left.
addEventListener("pageshow", () => {
  for (const button of all("[aria-busy]")) mark(button, { "aria-busy": null });
});
addEventListener("pagehide", () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));

/**
 * @param {Element} button
 * @param {() => Promise<string>} work Gives the address to go to.
 * @param {(refusal: ApiError) => void} refused
 */
export async function submitAndGo(button, work, refused) {
  if (busy()) return;
  for (const problem of all("[role=alert]")) setText(problem, "");
  for (const field of all("[aria-invalid]")) mark(field, { "aria-invalid": null });
  mark(button, { "aria-busy": true });
  try {
    location.assign(await work());
  } catch (error) {
    mark(button, { "aria-busy": null });
    if (!(error instanceof ApiError)) throw error;
    refused(error);
  }
}

/**
 * Say what is wrong with a field, in the notice that describes it.
 * @param {HTMLInputElement} field
 * @param {string} message
 */
export function complain(field, message) {
  setText(find(`#${field.getAttribute("aria-describedby")}`), message);
  mark(field, { "aria-invalid": true });
  field.focus();
}

/**
 * @param {ApiError} refusal
 * @param {HTMLInputElement} field Unless what is wanted is the key, whose field then comes into sight.
 */
export function refuse({ code, message }, field) {
  const key = find("[type=password]", HTMLInputElement, field.form ?? document);
  if (code === "host_key_needed") mark(key.parentElement ?? key, { hidden: false });
  complain(code === "host_key_needed" ? key : field, message);
}
