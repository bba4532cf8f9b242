// Moving a seat between devices: showing the key on one, and using it on the other.

import { ApiError } from "../api.js";
import { find } from "../dom.js";
import { _ } from "../i18n.js";
import { ask } from "./confirming.js";
import { atTheDoor, turnAway } from "./door.js";
import { enter, get, session, tv } from "./session.js";
import { toast } from "./toasts.js";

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

/** A browser holds one place at a table, so a key would cost it the one that it has. */
async function mayReplaceMyself() {
  if (!session.token) return true;
  let me;
  try {
    ({ me } = await get(""));
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_token") return true;
    throw error;
  }
  return ask(
    _("Use this seat link here?"),
    _("This browser is already at the table as {name}, and would lose that place.", {
      name: me.name,
    }),
    _("Use the link"),
  );
}

async function claim() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key || tv) return;
  try {
    if (await mayReplaceMyself()) await enter({ key });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (atTheDoor()) turnAway(error.message);
    else toast(error.message, "problem");
    // The key may still be good, so it stays in the address for a reload.
    if (error.status === 0 || error.status === 429 || error.status >= 500) return;
  }
  history.replaceState(history.state, "", location.pathname + location.search);
}

addEventListener("hashchange", claim);
claim();
