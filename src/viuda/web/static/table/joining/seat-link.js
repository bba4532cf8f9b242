// A seat's one-time link. Only a tap spends it, since a chat program's preview opens links too.

import { ApiError } from "../../page/server/api.js";
import { find, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { keyInAddress } from "../screens.js";
import { changed, enter, onChange, post, session, sharers } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";
import { dropSecret } from "../../page/storage/identity.js";

/** @typedef {{person: number, name: string, merges: boolean}} Owner */

const panel = find("#link .panel");
const problem = find("#link-problem");
const use = find("#link-use");
const apart = find("#link-apart");
const share = find("#link-share");
const leave = find("#link-leave");

/** @type {Owner | null} */
let owner = null;
/** The key and the token that `owner` was asked for with. */
let askedWith = "";

function dropKey() {
  dropSecret();
  changed();
}

/** @param {ApiError} refusal */
function refused({ code, message }) {
  if (code === "bad_key") owner = null;
  else if (!owner) askedWith = "";
  setText(problem, message);
  draw();
}

/** @param {string} key */
async function readKey(key) {
  const asked = askedWith;
  owner = null;
  setText(problem, "");
  try {
    const answer = await post("key", { key });
    if (asked === askedWith) owner = answer;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (asked === askedWith) refused(error);
  }
  draw();
}

/** @param {boolean} merge */
function spend(merge) {
  const work = async () => {
    await enter({ key: keyInAddress() ?? "", merge });
    dropKey();
  };
  attempt(panel, work, refused);
}

function spendOnSharing() {
  attempt(panel, () => post("seats", { key: keyInAddress(), share: true }).then(dropKey), refused);
}

/**
 * @param {Owner} whose
 * @param {string | undefined} other The name that this device has here, if it is another's.
 */
function consequence({ name, merges }, other) {
  if (sharers().length) return _("{name} will play here, beside the others.", { name });
  if (!other) return _("This device will play as {name}. The link works once.", { name });
  return merges
    ? _(
        "This device is here as {other}. If you are {name} too, the two become one person, with one seat and one balance.",
        { name, other },
      )
    : _("This device is here as {other}, and would lose that place.", { other });
}

function draw() {
  const me = session.view?.me;
  const other = me && me.person !== owner?.person ? me.name : undefined;
  const name = owner?.name ?? "";
  setText(
    find("h2", HTMLElement, panel),
    owner ? _("A seat for {name}", { name }) : _("A link to a seat"),
  );
  setText(find("#link-words"), owner ? consequence(owner, other) : "");
  setText(use, owner?.merges ? _("Yes, I am {name}", { name }) : _("Play on this device"));
  setText(apart, _("No, but play as {name} here", { name }));
  setText(leave, owner ? _("Cancel") : _("Go to the table"));
  mark(leave, { hidden: !owner && !problem.textContent });
  mark(use, { hidden: !owner });
  setText(share, _("Share this phone with {name}", { name }));
  mark(share, { hidden: !owner || !other || sharers().length > 0 });
  mark(apart, { hidden: !owner?.merges });
}

use.onclick = () => (sharers().length ? spendOnSharing() : spend(!!session.view?.me));
share.onclick = spendOnSharing;
apart.onclick = () => spend(false);
leave.onclick = dropKey;
addEventListener("hashchange", changed);

onChange(() => {
  const key = keyInAddress();
  if (!key) return void (askedWith = "");
  // Who this device is must be known first, and the key being spent changes that.
  if (!session.view || panel.hasAttribute("aria-busy")) return;
  const asking = `${key} ${session.token}`;
  if (asking !== askedWith) {
    askedWith = asking;
    readKey(key);
  }
  draw();
});
