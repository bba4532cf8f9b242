// Founding a club.

import { api, ApiError } from "../page/server/api.js";
import { whenOpened } from "../page/controls/dialog.js";
import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { lastName, rememberName } from "../page/storage/identity.js";
import { clubAddress, rememberClub } from "../page/storage/memberships.js";
import { complain, refuse, submitAndGo } from "./submit.js";
import { hostKey } from "./new-table.js";

const dialog = find("#founding", HTMLDialogElement);
const titleField = find("#founding-club", HTMLInputElement);
const nameField = find("#founding-name", HTMLInputElement);
const keyField = find("[type=password]", HTMLInputElement, dialog);

async function found() {
  const name = nameField.value.trim();
  const family = find("[name=family]", HTMLInputElement, dialog).checked;
  /** @param {string} [zone] */
  const send = (zone) => api("api/clubs", { body: { title: titleField.value, name, zone, family, host_key: keyField.value } });
  const { club, token } = await send(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((refusal) => {
    // The server may not know the browser's time zone, and then its own will do.
    if (refusal instanceof ApiError && refusal.code === "bad_zone") return send();
    throw refusal;
  });
  rememberClub(club, token);
  rememberName(name);
  return clubAddress(club);
}

whenOpened(dialog, () => {
  keyField.value ||= hostKey;
  nameField.value ||= lastName();
});

dialog.addEventListener("submit", () => {
  if (titleField.value.trim() && !nameField.value.trim())
    return complain(nameField, _("Type your name, so that the others know who you are."));
  submitAndGo(find("form button", HTMLElement, dialog), found, (refusal) =>
    refuse(refusal, refusal.code === "bad_name" ? nameField : titleField),
  );
});
