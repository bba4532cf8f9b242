// A member's one-time link. Only a tap spends it, since a chat program's preview opens links too.

import { find, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { attempt } from "../../page/controls/toasts.js";
import { dropSecret, inAddress } from "../../page/storage/identity.js";
import { call, changed, enter, onChange, session } from "../session.js";

const panel = find("#link");
const problem = find("#link-problem");
const use = find("#link-use");

/** @type {{member: number, name: string} | null} */
let owner = null;
/** The key that `owner` was asked for with. */
let read = "";

/** @param {{code: string, message: string}} refusal */
function refused({ code, message }) {
  if (code === "bad_key") owner = null;
  setText(problem, message);
  changed();
}

function leave() {
  dropSecret();
  changed();
}

/** @param {{member: number, name: string}} whose */
function consequence({ member, name }) {
  const me = session.view?.me;
  return me && me.member !== member
    ? _("This device is here as {other}, and would lose that place.", { other: me.name })
    : _("This device will be in the club as {name}. The link works once.", { name });
}

use.onclick = () => attempt(use, () => enter({ key: read }).then(leave), refused);
find("#link-leave").onclick = leave;

onChange(() => {
  const key = inAddress("key") ?? "";
  if (key !== read) {
    [read, owner] = [key, null];
    setText(problem, "");
    const learn = async () => {
      owner = await call("key", { key });
      changed();
    };
    if (key) attempt(panel, learn, refused);
  }
  setText(find("#link-words"), owner ? consequence(owner) : "");
  setText(use, _("Yes, I am {name}", { name: owner?.name ?? "" }));
  mark(use, { hidden: !owner });
});
