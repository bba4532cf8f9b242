// Opening a table, for friends or against bots.

import { find, mark, setText } from "../page/dom.js";
import { allHostedRules } from "../page/storage/hosted-rules.js";
import { _ } from "../page/i18n.js";
import { lastName, rememberName, rememberTable, tableAddress } from "../page/storage/identity.js";
import { openBotsTable } from "./bots-table.js";
import { complain, refuse, submitAndGo } from "./submit.js";
import { hostKey, newTable } from "./new-table.js";

/** @typedef {{game: string, title: string, bots: boolean}} Wish */

const dialog = find("#opening", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const nameField = find("#name", HTMLInputElement);
const keyField = find("[type=password]", HTMLInputElement, dialog);
keyField.value = hostKey;

/**
 * @param {Wish} wish
 * @param {string} name
 */
async function openTable({ game, bots }, name) {
  if (bots) return openBotsTable(game, name, keyField);
  const { table, token } = await newTable(game, name, allHostedRules(game), { real_cards: false }, keyField);
  rememberTable(table, token, game);
  return tableAddress(table);
}

/** @param {Wish} wish */
function askForName(wish) {
  setText(find("h2", HTMLElement, dialog), wish.title);
  mark(find("#opening-next"), { hidden: wish.bots });
  nameField.value ||= lastName();
  form.onsubmit = () => {
    const name = nameField.value.trim();
    if (!name) return complain(nameField, _("Type your name, so that the others know who you are."));
    const work = async () => {
      const address = await openTable(wish, name);
      rememberName(name);
      return address;
    };
    submitAndGo(find("button", HTMLButtonElement, form), work, (refusal) => refuse(refusal, nameField));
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
    submitAndGo(
      playNow,
      () => openTable(wish, lastName()),
      (refusal) => {
        if (refusal.code === "host_key_needed") {
          askForName(wish);
          refuse(refusal, nameField);
        } else setText(find("[role=alert]", HTMLElement, panel), refusal.message);
      },
    );
  });
}
