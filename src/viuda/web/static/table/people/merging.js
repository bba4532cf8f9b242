// The host makes one person of two names.

import { element, find, icon, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { everyone } from "./company.js";
import { ask } from "../../page/controls/confirm.js";
import { fillWhenOpened } from "../../page/controls/fetched-dialog.js";
import { act, get, session } from "../session.js";
import { attempting } from "../../page/controls/toasts.js";
import { counter } from "../../page/controls/avatar.js";

/** @import {AccountView, TableView} from "#views" */
/** @import {Someone} from "./company.js" */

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

/** @param {Someone[]} people */
function deviceChoice(people) {
  const choices = people.map(({ person, name }, place) =>
    element(
      "label",
      {},
      element("input", { type: "radio", name: "device", value: person, checked: !place }),
      element("span", {}, element("bdi", {}, name)),
    ),
  );
  return element(
    "fieldset",
    {},
    element("legend", {}, _("Whose device plays on? The other stops working.")),
    element("div", { class: "choices" }, ...choices),
  );
}

/**
 * The name that came first is the one that stays.
 * @param {Someone[]} pair
 * @param {TableView} view
 */
async function merge(pair, view) {
  const [newer, older] = pair.sort((one, other) => other.person - one.person);
  const devices = withDevices([newer, older], view);
  const choice = deviceChoice(devices);
  const names = { name: older.name, other: newer.name };
  const sure = await ask(
    _("Merge {other} into {name}?", names),
    _(
      "They become one person, {name}, with one seat and one balance. Everyone is told, and it cannot be undone.",
      names,
    ),
    _("Merge"),
    ...(devices.length > 1 ? [choice] : []),
  );
  if (!sure) return;
  const device = Number(choice.querySelector(":checked")?.getAttribute("value")) || undefined;
  await act("merge", { person: newer.person, into: older.person, device });
  dialog.close();
}

/** @param {Someone} someone */
function candidate(someone) {
  const button = element(
    "button",
    { type: "button", class: "entry", "aria-haspopup": "dialog" },
    counter(someone),
    element("span", {}, element("bdi", {}, someone.name)),
    icon("forward"),
  );
  button.onclick = attempting(async () => first && session.view && merge([first, someone], session.view));
  return element("li", {}, button);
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
