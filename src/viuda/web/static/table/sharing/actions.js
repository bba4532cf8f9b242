// The actions that a shared device offers for one of its people, with no card shown.

import { _ } from "../../page/i18n.js";
import { ask } from "../../page/controls/confirm.js";
import { showGrant } from "../../room/joining/device-link.js";
import { costOfRemoving } from "../people/seated.js";
import { act, inLook } from "../session.js";
import { openReading } from "./language.js";

/** @import {Me, TableView} from "#views" */
/** @import {Someone} from "../people/seated.js" */
/** @import {Action} from "../../page/controls/action-list.js" */

/** @param {Me} who */
async function moveOut({ person, name }) {
  const { grant } = await act("move_device", {}, person);
  const directions = _(
    "Let {name} scan this with their own phone. They keep their seat, cards and balance, and the others play on here.",
    { name },
  );
  showGrant(grant, _("A seat for {name}", { name }), directions, person);
}

/**
 * @param {Someone} someone
 * @param {TableView} view
 */
async function takeOff({ person, name, seat, kept }, view) {
  let cost = _("They leave the table. What they have won or lost stays in the ledger.");
  if (seat !== undefined && !kept && view.phase === "playing") cost = costOfRemoving(view);
  if (await ask(_("Remove {name}?", { name }), cost, _("Remove"))) await act("unshare", {}, person);
}

/**
 * @param {Someone} someone
 * @param {TableView} view
 * @returns {Action[]}
 */
export function sharingActions(someone, view) {
  const who = inLook ? undefined : view.sharing.find(({ person }) => person === someone.person);
  if (!who) return [];
  const { person, can } = who;
  return [
    can.includes("return") && {
      symbol: "undo",
      words: _("Take the seat back from the bot"),
      use: () => act("return", {}, person),
    },
    can.includes("sit") && {
      symbol: "plus",
      words: _("Take a seat"),
      use: () => act("sit", { wait: true }, person),
    },
    can.includes("leave") &&
      view.phase !== "playing" && {
        symbol: "eye",
        words: _("Watch instead"),
        meaning: _("They stay out of the next game, and pay nothing."),
        use: () => act("leave", {}, person),
      },
    // With real cards there is no look of their own in which to do it.
    can.includes("leave") &&
      view.phase === "playing" &&
      !!view.score && {
        symbol: "eye",
        words: _("Give up the seat"),
        use: async () => (await ask(_("Give up the seat"), costOfRemoving(view), _("Leave the game"))) && act("leave", {}, person),
      },
    { symbol: "settings", words: _("Language and text size"), use: async () => openReading(who) },
    { symbol: "share", words: _("Move to a phone of their own"), needs: "devices", use: () => moveOut(who) },
    // The host has a way of their own to remove somebody.
    can.includes("unshare") &&
      !view.me?.can.includes("remove") && {
        symbol: "bin",
        words: _("Remove"),
        use: () => takeOff(someone, view),
      },
  ].filter((action) => typeof action === "object");
}
