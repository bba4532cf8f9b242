// What organisers do about the club as a whole.

import { ask } from "../page/controls/confirm.js";
import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { fillIn, textField } from "./form-dialog.js";
import { chooseRanking, newSeason, renameSeason } from "./seasons.js";
import { listActions } from "../page/controls/action-list.js";
import { act, call, giveUp, onView } from "./session.js";
import { labelled, switchField } from "../page/controls/forms.js";
import { siteAddress } from "../page/server/transport.js";

/** @import {ClubView} from "#views" */

/** @param {string} id */
const open = (id) => find(`#${id}`, HTMLDialogElement).showModal();

async function replaceInvitation() {
  const cost = _("The old link and QR code let nobody in any more. Those who have joined stay.");
  if (!(await ask(_("Replace the invitation?"), cost, _("Replace it")))) return;
  await act("new_invitation");
  open("inviting");
}

/** @param {ClubView} view */
function renameClub(view) {
  const title = textField({ value: view.title });
  const zone = textField({ value: view.zone, placeholder: "Europe/Madrid", autocapitalize: "off" });
  const family = switchField(_("We are a family"), view.family);
  const fields = [labelled(_("The club’s name"), title), labelled(_("Time zone"), zone), family.label];
  const words = _("A night lasts until six in the morning, in the club’s time zone.");
  fillIn({ title: _("Name and time zone"), words, answer: _("Save"), fields }, async () => {
    await act("set_club", { title: title.value, zone: zone.value, family: family.input.checked });
  });
}

async function deleteClub() {
  const cost = _(
    "Its members, seasons and ledger are erased for everyone, for good. Unpaid debts go with them, so settle up first. Its tables go on by themselves.",
  );
  if (!(await ask(_("Delete the club?"), cost, _("Delete")))) return;
  await giveUp(() => call("", undefined, "DELETE"));
  location.assign(siteAddress());
}

onView((view) => {
  const season = view.seasons[view.seasons.length - 1].name;
  listActions(find("#organising .entries"), [
    { symbol: "share", words: _("Show the invitation"), needs: "devices", use: () => open("inviting") },
    {
      symbol: "round",
      words: _("Replace the invitation"),
      meaning: _("If it has reached somebody who should not have it."),
      needs: "devices",
      use: replaceInvitation,
    },
    {
      symbol: "flag",
      words: _("Begin a new season"),
      meaning: _("The present one is {name}.", { name: season }),
      use: () => newSeason(view),
    },
    { symbol: "lines", words: _("Rename a season"), use: () => renameSeason(view) },
    { symbol: "cup", words: _("How the season is ranked"), use: () => chooseRanking(view) },
    {
      symbol: "plus",
      words: _("Bring a table into the club"),
      meaning: _("With the games that it has played."),
      use: () => open("bringing"),
    },
    { symbol: "settings", words: _("Name and time zone"), use: () => renameClub(view) },
    { symbol: "bin", words: _("Delete the club"), use: deleteClub },
  ]);
});
