// The host makes one person of two names.

import { element, find, icon, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { everyone } from "./seated.js";
import { ask } from "../../page/controls/confirm.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { act, get, session } from "../session.js";
import { attempting } from "../../page/controls/toasts.js";
import { counter } from "../../page/controls/avatar.js";
import { choiceField } from "../../room/house-rules/fields.js";
import { entryRow } from "../../page/controls/action-list.js";

/** @import {AccountView, TableView} from "#views" */
/** @import {Someone} from "./seated.js" */

const dialog = find("#merging", HTMLDialogElement);

/** @type {Someone | undefined} */
let first;

/**
 * Those of a pair who have a device, the likeliest to be in use first.
 * @param {Someone[]} pair The newer first.
 * @param {TableView} view
 */
function withDevices(pair, view) {
  const here = everyone(view);
  /** @param {Someone} someone */
  const claim = ({ person, absent }) => (person === view.me?.person ? 2 : absent ? 0 : 1);
  return pair
    .flatMap(({ person }) => here.find((someone) => someone.person === person) ?? [])
    .sort((one, other) => claim(other) - claim(one));
}

/**
 * The name that came first is the one that stays.
 * @param {Someone[]} pair
 * @param {TableView} view
 */
async function merge(pair, view) {
  const [newer, older] = pair.sort((one, other) => other.person - one.person);
  const devices = withDevices([newer, older], view);
  const question = _("Whose device plays on? The other stops working.");
  const choices = Object.fromEntries(devices.map(({ person, name }) => [person, name]));
  const order = devices.map(({ person }) => String(person));
  const choice = choiceField({ name: "device", question, choices }, order[0], order);
  const names = { name: older.name, other: newer.name };
  const sure = await ask(
    _("Merge {other} into {name}?", names),
    _(
      "They become one person, {name}, with one seat and one balance. Everyone is told, and it cannot be undone.",
      names,
    ),
    _("Merge"),
    ...(devices.length > 1 ? [choice.node] : []),
  );
  if (!sure) return;
  await act("merge", { person: newer.person, into: older.person, device: Number(choice.read()) || undefined });
  dialog.close();
}

/** @param {Someone} someone */
function candidate(someone) {
  const name = element("span", {}, element("bdi", {}, someone.name));
  const onclick = attempting(async () => first && session.view && merge([first, someone], session.view));
  return entryRow({ "aria-haspopup": "dialog", onclick }, counter(someone), name, icon("forward"));
}

fillWhenOpened("merging", async () => {
  // Someone who was removed is only in the ledger.
  /** @type {{people: AccountView[]}} */
  const { people } = await get("ledger");
  const here = session.view ? everyone(session.view) : [];
  const gone = people.filter((row) => !here.some(({ person }) => person === row.person));
  const others = [...here, ...gone].filter(({ person, bot }) => !bot && person !== first?.person);
  return others.length
    ? [element("ul", { class: "roster" }, ...others.map(candidate))]
    : [element("p", {}, _("Nobody else has been at this table."))];
});

/** @param {Someone} someone */
export function openMerging(someone) {
  first = someone;
  setText(find("h2", HTMLElement, dialog), _("Who else is {name}?", { name: someone.name }));
  dialog.showModal();
}
