// An organiser makes one person of two names, or two again.

import { ask } from "../../page/controls/confirm.js";
import { element, mark, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { fillIn } from "../form-dialog.js";
import { byName, keptFirst } from "./people.js";
import { act } from "../session.js";
import { labelled, optionsOf } from "../../page/controls/forms.js";

/** @import {ClubView, MemberView} from "#views" */

/**
 * @param {MemberView} someone
 * @param {ClubView} view
 */
export function mergeWithAnother(someone, { members, me }) {
  const others = byName(members).filter((each) => each !== someone);
  const which = element("select", {}, ...optionsOf([["", "…"]]), ...optionsOf(others.map((each) => [each.member, each.name])));
  const device = element("select");
  const deviceField = labelled(_("Whose device plays on? The other stops working."), device);
  const outcome = element("p", { class: "notice", role: "status" });
  const pair = () => keptFirst([someone, ...others.filter(({ member }) => member === Number(which.value))]);

  function foretell() {
    const [kept, other] = pair();
    // The newer name is likelier to be on the phone in use, unless the older is the reader's own.
    const phones = (kept.member === me.member ? pair() : pair().reverse()).filter((each) => each.device);
    refill(device, optionsOf(phones.map(({ member, name }) => [member, name]), phones[0]?.member));
    mark(deviceField, { hidden: phones.length < 2 });
    const words = _("They become one person, {name}, with one balance. Everyone is told, and you can undo it.", {
      name: kept.name,
    });
    setText(outcome, other ? words : "");
  }

  which.onchange = foretell;
  foretell();
  const fields = [labelled(_("Who else is {name}?", { name: someone.name }), which), deviceField, outcome];
  fillIn({ title: _("Merge with another name"), answer: _("Merge"), fields }, async () => {
    const [kept, other] = pair();
    if (!other) return _("Choose the other name.");
    await act("merge", { member: other.member, into: kept.member, device: Number(device.value) });
  });
}

/**
 * @param {MemberView} someone
 * @param {{member: number, name: string}} other
 */
export async function undoMerge({ name }, other) {
  const question = _("Is {other} not {name} after all?", { name, other: other.name });
  if (await ask(question, _("Each gets their own results and their own device back."), _("Undo the merge")))
    await act("unmerge", { member: other.member });
}
