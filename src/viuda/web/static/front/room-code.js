// Finding a table by its room code.

import { api } from "../page/server/api.js";
import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { tableAddress } from "../page/storage/identity.js";
import { complain, submitAndGo } from "./submit.js";

const form = find("#join", HTMLFormElement);
const field = find("#code", HTMLInputElement);

form.addEventListener("submit", () => {
  // Keyboards add spaces, full stops and accents of their own.
  const code = field.value.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (!/^[A-Z]{5}$/.test(code)) {
    return complain(field, _("A room code has five letters. The host has it on their screen."));
  }
  submitAndGo(
    find("button", HTMLButtonElement, form),
    async () => tableAddress((await api(`api/codes/${code}`)).table),
    ({ message }) => complain(field, message),
  );
});
