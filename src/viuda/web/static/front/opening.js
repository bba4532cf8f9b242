// Opening a table, for friends or against bots.

import { api, ApiError } from "../page/api.js";
import { find } from "../page/dom.js";
import { hostedRules } from "../page/hosted-rules.js";
import { _, pgettext } from "../page/i18n.js";
import { lastName, rememberName, rememberTable, tableAddress } from "../page/identity.js";
import { mark, setText } from "../page/nodes.js";
import { complain, errand } from "./errand.js";

/** @typedef {{game: string, title: string, bots: boolean}} Wish */

const BOTS = ["easy", "easy", "easy"];

const dialog = find("#opening", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const nameField = find("#name", HTMLInputElement);
const keyField = find("#host-key", HTMLInputElement);

// `viuda serve` hands its key to the browser that it opens. The tab keeps it for the next table.
const handedKey = new URLSearchParams(location.hash.slice(1)).get("host_key");
if (handedKey) history.replaceState(null, "", location.pathname + location.search);
keyField.value = handedKey ?? "";
try {
  if (handedKey) sessionStorage.setItem("viuda.hostKey", handedKey);
  keyField.value = sessionStorage.getItem("viuda.hostKey") ?? "";
} catch {
  // Storage is turned off.
}

/**
 * @param {Wish} wish
 * @param {string} name
 */
async function openTable({ game, bots }, name) {
  const always = bots ? { learning: true } : {};
  const hosted = hostedRules(game);
  /** @param {object} options */
  const open = (options) =>
    api("/api/tables", {
      body: { game, name, options, host_key: keyField.value.trim() || undefined },
    });
  // The stake and the timer were agreed with friends, and mean nothing against bots.
  const wanted = { ...hosted.game, ...(bots ? always : hosted.table) };
  const { table, token } = await open(wanted).catch((refusal) => {
    // What a browser remembers must never keep it from opening a table.
    if (refusal instanceof ApiError && refusal.code.endsWith("_option")) return open(always);
    throw refusal;
  });
  rememberTable(table, token, game);
  if (bots) {
    for (const bot of BOTS) await api(`/api/tables/${table}/seats`, { token, body: { bot } });
    await api(`/api/tables/${table}/start`, { token, method: "POST" });
  }
  return tableAddress(table);
}

/** @param {import("../page/api.js").ApiError} refusal */
function refusedInDialog({ code, message }) {
  const keyLabel = keyField.closest("label");
  if (code === "host_key_needed" && keyLabel) mark(keyLabel, { hidden: false });
  complain(code === "host_key_needed" ? keyField : nameField, message);
}

/** @param {Wish} wish */
function askForName(wish) {
  setText(find("h2", HTMLElement, dialog), wish.title);
  mark(find("#opening-next", HTMLElement), { hidden: wish.bots });
  nameField.value ||= lastName();
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = nameField.value.trim();
    if (!name) return complain(nameField, _("Type your name, so that the others know who you are."));
    const work = async () => {
      const address = await openTable(wish, name);
      rememberName(name);
      return address;
    };
    errand(find("button", HTMLButtonElement, form), work, refusedInDialog);
  };
  dialog.showModal();
}

for (const panel of document.querySelectorAll("[data-game]")) {
  const game = panel.getAttribute("data-game") ?? "";
  const title = find("h3", HTMLElement, panel).textContent ?? "";

  find("[data-company=friends]", HTMLElement, panel).addEventListener("click", () => {
    askForName({ game, title, bots: false });
  });

  const playNow = find("[data-company=bots]", HTMLElement, panel);
  playNow.addEventListener("click", () => {
    const wish = { game, title, bots: true };
    const name = lastName() || pgettext("name of a player who gave none", "Guest");
    errand(
      playNow,
      () => openTable(wish, name),
      (refusal) => {
        if (refusal.code === "host_key_needed") {
          askForName(wish);
          refusedInDialog(refusal);
        } else setText(find("[role=alert]", HTMLElement, panel), refusal.message);
      },
    );
  });
}

addEventListener("pagehide", () => dialog.close());
