// Opening a table that keeps the score: one person types all the names.

import { api, ApiError } from "../page/server/api.js";
import { whenOpened } from "../page/controls/dialog.js";
import { arrange, element, find, mark, setText } from "../page/dom.js";
import { allHostedRules } from "../page/storage/hosted-rules.js";
import { _ } from "../page/i18n.js";
import { lastName, rememberName, rememberTable, tableAddress } from "../page/storage/identity.js";
import { takeLists } from "../page/controls/name-list.js";
import { complain, refuse, submitAndGo } from "./submit.js";
import { hostKey, newTable } from "./new-table.js";

const FEWEST_FIELDS = 3;

const dialog = find("#scoring", HTMLDialogElement);
const list = find("#scoring-names");
const problem = find("#scoring-problem");
const keyField = find("[type=password]", HTMLInputElement, dialog);

/** @type {HTMLInputElement[]} */
const fields = [];

const chosen = () => find("[name=game]:checked", HTMLInputElement, dialog);
const filled = () => fields.filter(({ value }) => value.trim());

/** @param {number} number */
function nameField(number) {
  const label = number === 1 ? _("Your name") : _("Player {number}", { number });
  const typing = { autocomplete: "off", autocapitalize: "words", enterkeyhint: "next" };
  const named = { placeholder: label, "aria-label": label, "aria-describedby": problem.id };
  return takeLists(element("input", { ...typing, ...named }));
}

/** There is always a field free, until every seat is taken. */
function draw() {
  const most = Number(chosen().dataset.most);
  const used = fields.map(({ value }) => !!value.trim()).lastIndexOf(true) + 1;
  const count = Math.max(used, Math.min(Math.max(used + 1, FEWEST_FIELDS), most));
  while (fields.length < count) fields.push(nameField(fields.length + 1));
  arrange(list, fields.slice(0, count));
}

/** @param {boolean} start */
async function open(start) {
  const game = chosen().value;
  const [own, ...others] = filled();
  /** The field that a refusal is about. */
  let field = own;
  const work = async () => {
    const name = own.value.trim();
    const { table, token } = await newTable(game, name, allHostedRules(game), { real_cards: true }, keyField);
    const address = `api/tables/${table}`;
    try {
      for (field of others)
        await api(`${address}/seats`, { token, body: { name: field.value, share: true } });
      if (start) await api(`${address}/start`, { token, method: "POST" });
    } catch (refusal) {
      // The next try opens another.
      if (refusal instanceof ApiError) api(address, { token, method: "DELETE" }).catch(() => {});
      throw refusal;
    }
    rememberTable(table, token, game);
    rememberName(name);
    return tableAddress(table);
  };
  const button = find(start ? "#scoring-start" : "#scoring-rules");
  await submitAndGo(button, work, (refusal) => refuse(refusal, field));
}

/** @param {boolean} start */
function submit(start) {
  if (filled().length >= (start ? 2 : 1)) return open(start);
  const empty = fields.find(({ value }) => !value.trim()) ?? fields[0];
  return complain(empty, _("Type the names of at least two players."));
}

whenOpened(dialog, () => {
  draw();
  keyField.value ||= hostKey;
  fields[0].value ||= lastName();
  fields.find(({ value }) => !value)?.focus();
});

dialog.addEventListener("input", (event) => {
  const { target } = event;
  const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
  // Names that are typed or pasted in a row go to a field each.
  if (target instanceof HTMLInputElement && (pasted || target === filled().pop()) && /[,;]/.test(target.value)) {
    const [first, ...rest] = target.value.split(/[,;]/).map((name) => name.trim());
    target.value = first;
    const next = fields.indexOf(target) + 1;
    const below = fields.slice(next).map(({ value }) => value);
    for (const [after, name] of [...rest, ...below].entries()) {
      const at = next + after;
      (fields[at] ??= nameField(at + 1)).value = name;
    }
    draw();
    fields[next - 1 + rest.length].focus();
  }
  if (target instanceof Element) mark(target, { "aria-invalid": null });
  if (target instanceof HTMLInputElement && target.value === " ") target.value = "";
  setText(problem, "");
  draw();
});

// Enter goes on to the next name, and in an empty field it starts.
list.addEventListener("keydown", (event) => {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  const next = target.value.trim() && target.nextElementSibling;
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
});

dialog.addEventListener("submit", () => submit(true));
find("#scoring-rules").addEventListener("click", () => submit(false));
