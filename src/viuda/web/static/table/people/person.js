// What the host can do about one person, and a shared device about one of its own.

import { find, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { costOfRemoving, everyone } from "./seated.js";
import { ask } from "../../page/controls/confirm.js";
import { grantUsed, showGrant } from "../../room/joining/device-link.js";
import { helpAction } from "./help.js";
import { openMerging } from "./merging.js";
import { act, can, onView, session } from "../session.js";
import { sharingActions } from "../sharing/actions.js";
import { listActions } from "../../page/controls/action-list.js";

/** @typedef {import("#views").TableView} View */
/** @typedef {import("./seated.js").Someone} Someone */
/** @import {Action} from "../../page/controls/action-list.js" */

const dialog = find("#person", HTMLDialogElement);

/** @type {number | null} */
let chosen = null;

/**
 * @param {Someone} someone
 * @param {View} view
 */
async function remove({ person, name, bot, seat, kept }, view) {
  const playing = seat !== undefined && !kept && view.phase === "playing";
  let cost = _("They lose their place, but can come back by the link.");
  if (playing) cost = costOfRemoving(view);
  if ((bot && !playing) || (await ask(_("Remove {name}?", { name }), cost, _("Remove")))) {
    await act("remove", { person });
  }
}

/** @param {Someone} someone */
async function handBack({ person, name }) {
  const sure = await ask(
    _("Hand the seat back to {name}?", { name }),
    _(
      "Everyone is told, and their old device stops working. During a game a bot plays on, and they see cards from the next hand.",
    ),
    _("Hand it back"),
  );
  if (!sure) return;
  const { grant } = await act("hand_back", { person });
  showGrant(
    grant,
    _("A seat for {name}", { name }),
    _("Let {name} scan this code, or send them the link.", { name }),
    person,
  );
}

/**
 * A deputy can pass on only their own part.
 * @param {Someone} someone
 * @param {View} view
 */
function hostAction({ person, name }, { host, owner }) {
  const [question, cost, words] =
    host === owner
      ? [_("Make {name} the host?", { name }), _("Only they will be able to start games and change the rules."), _("Make host")]
      : [_("Make {name} the deputy?", { name }), _("They keep the game going in your place, until the host is back."), _("Make deputy")];
  return { symbol: "cup", words, use: async () => (await ask(question, cost, words)) && act("make_host", { person }) };
}

/**
 * @param {Someone} someone
 * @param {View} view
 * @returns {Action[]}
 */
export function actionsFor(someone, view) {
  const { person, bot, seat, stand_in, leaving } = someone;
  const other = person !== view.me?.person;
  const owner = person === view.owner;
  const player = seat !== undefined && !bot && !leaving;
  return [
    ...sharingActions(someone, view),
    helpAction(someone, view),
    can("stand_in") &&
      player &&
      !stand_in && {
        symbol: "bot",
        words: _("Let a bot stand in"),
        meaning: _("It plays the seat until its owner returns."),
        use: () => act("stand_in", { person }),
      },
    can("hand_back") &&
      other &&
      !view.sharing.some((each) => each.person === person) &&
      player && {
        symbol: "phone",
        words: _("Hand the seat back"),
        meaning: _("For someone whose phone is dead, or has forgotten the seat."),
        needs: "devices",
        use: () => handBack(someone),
      },
    can("merge") &&
      other &&
      !bot && {
        symbol: "people",
        words: _("Merge with another name"),
        meaning: _("For someone who is here twice."),
        use: async () => openMerging(someone),
      },
    can("make_host") && other && !owner && !bot && hostAction(someone, view),
    can("remove") &&
      other &&
      !owner && { symbol: "bin", words: _("Remove"), use: () => remove(someone, view) },
  ].filter((action) => typeof action === "object");
}

/** @param {View} view */
function draw(view) {
  const someone = everyone(view).find(({ person }) => person === chosen);
  const actions = someone ? actionsFor(someone, view) : [];
  if (!someone || !actions.length) return dialog.close();
  setText(find("h2", HTMLElement, dialog), someone.name);
  listActions(find(".entries", HTMLElement, dialog), actions);
}

/** @param {number} person */
export function openPerson(person) {
  chosen = person;
  dialog.showModal();
  if (session.view) draw(session.view);
}

onView((view) => dialog.open && draw(view));

let heard = -1;

onView(({ chat }) => {
  for (const { id, notice, person } of chat) if (id > heard && notice === "moved") grantUsed(person);
  heard = chat.at(-1)?.id ?? heard;
});
