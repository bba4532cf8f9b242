// Dialogs whose contents come from the server each time that they open.

import { ApiError } from "../server/api.js";
import { whenOpened } from "./dialog.js";
import { element, find, refill } from "../dom.js";
import { _ } from "../i18n.js";

const BUSY_RETRY_MS = 2_000;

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
    refill(place, [element("p", { class: "loading soft", role: "status" }, words)]);
  }

  async function fill() {
    if (!dialog.open) return;
    const mine = ++latest;
    try {
      const contents = await load();
      if (mine === latest) refill(place, contents);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (mine !== latest) return;
      if (error.code === "coach_not_ready") {
        waitWith(error.message);
        return void setTimeout(() => mine === latest && fill(), BUSY_RETRY_MS);
      }
      refill(place, [
        element("p", { class: "notice problem", role: "alert" }, error.message),
        element("button", { class: "button", onclick: fill }, _("Try again")),
      ]);
    }
  }

  whenOpened(dialog, () => {
    waitWith(_("One moment…"));
    fill();
  });
  return fill;
}
