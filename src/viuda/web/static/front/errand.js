// A press that ends on another page. One runs at a time, so a double tap opens one table.

import { ApiError } from "../page/api.js";

const busy = () => document.querySelector("[aria-busy]");

// The back button brings the page back just as it was left.
addEventListener("pageshow", () => busy()?.removeAttribute("aria-busy"));

/**
 * @param {Element} button
 * @param {() => Promise<string>} work Gives the address to go to.
 * @param {(refusal: ApiError) => void} refused
 */
export async function errand(button, work, refused) {
  if (busy()) return;
  for (const problem of document.querySelectorAll("[role=alert]")) problem.replaceChildren();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
  }
  button.setAttribute("aria-busy", "true");
  try {
    location.assign(await work());
  } catch (error) {
    button.removeAttribute("aria-busy");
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
  document.getElementById(field.getAttribute("aria-describedby") ?? "")?.replaceChildren(message);
  field.setAttribute("aria-invalid", "true");
  field.focus();
}
