// The list of members, guests and former members. A name opens what can be done about it.

import { element, find, icon, mark, refill, setText } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { namesIn, takeLists } from "../../page/controls/name-list.js";
import { fillIn, textField } from "../form-dialog.js";
import { belongs, byName } from "./people.js";
import { actionsFor } from "./person.js";
import { entryRow, listActions } from "../../page/controls/action-list.js";
import { act, onView, session } from "../session.js";
import { labelled } from "../../page/controls/forms.js";

/** @import {ClubView, MemberView} from "#views" */

const dialog = find("#person", HTMLDialogElement);

let chosen = 0;

/** @param {ClubView} view */
function drawPerson(view) {
  const someone = view.members.find(({ member }) => member === chosen);
  if (!someone) return dialog.close();
  setText(find("h2", HTMLElement, dialog), someone.name);
  listActions(find(".entries", HTMLElement, dialog), actionsFor(someone, view));
}

/**
 * @param {MemberView} someone
 * @param {ClubView} view
 */
function line(someone, view) {
  const { member, name, role, device, merged } = someone;
  /** @type {Record<string, string>} */
  const roles = { guest: _("guest"), removed: _("former member"), member: "", organiser: _("organiser") };
  const facts = [
    member === view.me.member && _("this device"),
    roles[role],
    belongs(someone) && !device && _("no device"),
    merged.length > 0 && _("also {names}", { names: listing(merged.map((each) => each.name)) }),
  ].filter(Boolean);
  const words = element("span", {}, element("bdi", {}, name), element("small", { class: "soft" }, facts.join(" · ")));
  const onclick = () => {
    chosen = member;
    dialog.showModal();
    if (session.view) drawPerson(session.view);
  };
  return entryRow({ "aria-haspopup": "dialog", "data-key": member, onclick }, words, icon("forward"));
}

find("#add-member").onclick = () => {
  const field = takeLists(textField({ autocapitalize: "words" }));
  fillIn(
    {
      title: _("Add a member"),
      words: _("For someone without a phone. They can be named at a table, and are in the ledger like anybody else."),
      fields: [labelled(_("Name"), field)],
      answer: _("Add"),
    },
    async () => {
      const names = namesIn(field.value);
      // After a refusal, the field holds those who are still to be added.
      do {
        await act("add_member", { name: names.shift() ?? "" });
        field.value = names.join(", ");
      } while (names.length);
    },
  );
};

onView((view) => {
  const people = byName(view.members);
  const outsiders = people.filter((each) => !belongs(each));
  refill(find("#member-list"), people.filter(belongs).map((each) => line(each, view)));
  refill(find("#outsiders ul"), outsiders.map((each) => line(each, view)));
  mark(find("#outsiders"), { hidden: !outsiders.length });
  if (dialog.open) drawPerson(view);
});
