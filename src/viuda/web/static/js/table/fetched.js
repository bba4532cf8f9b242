// Dialogs whose contents come from the server each time that they open.

import { ApiError } from "../api.js";
import { element, find, icon } from "../dom.js";
import { _ } from "../i18n.js";
import { getText } from "./session.js";
import { attempt } from "./toasts.js";

const BUSY_RETRY_MS = 2_000;
const DOWNLOAD_KEPT_MS = 60_000;

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} then
 */
export function whenOpened(dialog, then) {
  new MutationObserver(() => dialog.open && then()).observe(dialog, { attributeFilter: ["open"] });
}

/**
 * @param {string} id The dialog's.
 * @param {() => Promise<(Node | false)[]>} load
 * @returns {() => void} Loads it again, if it is open, leaving the old contents up meanwhile.
 */
export function fillWhenOpened(id, load) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  const place = find(".fetched", HTMLElement, dialog);
  let latest = 0;

  /** @param {string} words */
  function waitWith(words) {
    if (place.textContent === words) return;
    place.replaceChildren(element("p", { class: "loading soft", role: "status" }, words));
  }

  async function fill() {
    if (!dialog.open) return;
    const mine = ++latest;
    try {
      const contents = await load();
      if (mine === latest) place.replaceChildren(...contents.filter((part) => part !== false));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (mine !== latest) return;
      if (error.code === "coach_not_ready") {
        waitWith(_("The coach is warming up. One moment…"));
        return void setTimeout(() => mine === latest && fill(), BUSY_RETRY_MS);
      }
      place.replaceChildren(
        element("p", { class: "notice problem", role: "alert" }, error.message),
        element("button", { type: "button", class: "button", onclick: fill }, _("Try again")),
      );
    }
  }

  whenOpened(dialog, () => {
    waitWith(_("One moment…"));
    fill();
  });
  return fill;
}

/**
 * A plain link would not carry the token, so the file is fetched first.
 * @param {string} words
 * @param {string} path
 * @param {(day: string) => string} fileName
 */
export function downloadButton(words, path, fileName) {
  const button = element("button", { type: "button", class: "button" }, icon("download"), words);
  const save = async () => {
    const text = await getText(path);
    // Decoding drops the byte order mark, without which a spreadsheet misreads accents.
    const file = new Blob([path.endsWith(".csv") ? "\ufeff" : "", text], {
      type: "application/octet-stream",
    });
    const href = URL.createObjectURL(file);
    element("a", { href, download: fileName(new Date().toLocaleDateString("sv")) }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
  };
  button.onclick = () => attempt(button, save);
  return button;
}
