// What a member can do about their own place, and an organiser about anybody's.

import { ask } from "../../page/controls/confirm.js";
import { showGrant } from "../../room/joining/device-link.js";
import { _ } from "../../page/i18n.js";
import { askForName } from "../form-dialog.js";
import { showCareer } from "./career.js";
import { mergeWithAnother, undoMerge } from "./merging.js";
import { belongs } from "./people.js";
import { act, giveUp } from "../session.js";
import { siteAddress } from "../../page/server/transport.js";

/** @import {Action} from "../../page/controls/action-list.js" */
/** @import {ClubView, MemberView} from "#views" */

/** @param {MemberView} someone */
function rename({ member, name }) {
  const form = { title: _("Rename {name}", { name }), label: _("Name"), value: name, answer: _("Save") };
  askForName(form, (typed) => act("rename", { member, name: typed }));
}

async function moveDevice() {
  const { grant } = await act("move_device");
  const directions = _("Scan this with your other device, or open the link there. This one then leaves the club.");
  showGrant(grant, _("Move to another device"), directions);
}

async function leave() {
  const cost = _("Your results stay in the ledger, but you no longer see it. You lose any seat at the club’s tables.");
  if (!(await ask(_("Leave the club?"), cost, _("Leave the club")))) return;
  await giveUp(() => act("leave"));
  location.assign(siteAddress());
}

/** @param {MemberView} someone */
async function handBack(someone) {
  const { member, name, device } = someone;
  const [question, cost] = belongs(someone)
    ? [_("Let {name} in on a new device?", { name }), _("Everyone is told, and their old device stops working at once.")]
    : [_("Make {name} a member?", { name }), _("They keep their results, and see the whole ledger.")];
  if ((device || !belongs(someone)) && !(await ask(question, cost, _("Make a link")))) return;
  const { grant } = await act("hand_back", { member });
  showGrant(grant, _("A link for {name}", { name }), _("Let {name} scan this code, or send them the link.", { name }));
}

/** What is asked before an action on somebody. @param {string} name */
const questions = (name) => ({
  make_organiser: [_("Make {name} an organiser?", { name }), _("They can then do all that you can, and even remove you.")],
  make_member: [_("Make {name} an ordinary member?", { name }), _("Only another organiser can undo that.")],
  remove: [
    _("Remove {name}?", { name }),
    _("They lose their place in the club and at its tables. Their results stay in the ledger. The invitation is replaced, so they cannot join again by it."),
  ],
});

/**
 * @param {MemberView} someone
 * @param {ClubView} view
 * @returns {Action[]}
 */
export function actionsFor(someone, view) {
  const own = someone.member === view.me.member;
  const { organiser } = view.me;
  const { role } = someone;
  const inside = belongs(someone);
  /** @type {(action: keyof ReturnType<typeof questions>, symbol: string, words: string) => Action} */
  const afterAsking = (action, symbol, words) => {
    const [question, cost] = questions(someone.name)[action];
    return { symbol, words, use: async () => (await ask(question, cost, words)) && act(action, { member: someone.member }) };
  };
  return [
    { symbol: "cup", words: _("Nights and results"), use: () => showCareer(someone.member) },
    (own || organiser) && { symbol: "lines", words: _("Rename"), use: () => rename(someone) },
    own && { symbol: "phone", words: _("Move to another device"), needs: "devices", use: moveDevice },
    organiser &&
      !own && {
        symbol: "phone",
        words: inside ? _("Let in on a new device") : _("Make a member"),
        meaning: _("You get a private link to give them."),
        needs: "devices",
        use: () => handBack(someone),
      },
    organiser &&
      view.members.length > 1 && {
        symbol: "people",
        words: _("Merge with another name"),
        meaning: _("For someone who is here twice."),
        use: () => mergeWithAnother(someone, view),
      },
    ...(organiser ? someone.merged : []).map((other) => ({
      symbol: "undo",
      words: _("Undo the merge with {name}", { name: other.name }),
      use: () => undoMerge(someone, other),
    })),
    organiser && role === "member" && afterAsking("make_organiser", "crown", _("Make an organiser")),
    organiser && role === "organiser" && afterAsking("make_member", "down", _("Make an ordinary member")),
    organiser && inside && !own && afterAsking("remove", "bin", _("Remove")),
    own && { symbol: "bin", words: _("Leave the club"), use: leave },
  ].filter((action) => typeof action === "object");
}
