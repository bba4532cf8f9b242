// Joining a club: what it adds to the door, which is the invitation and being let back in, on both sides.

import { ApiError } from "../../page/server/api.js";
import { find, refill, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { attempt } from "../../page/controls/toasts.js";
import { inAddress } from "../../page/storage/identity.js";
import { complain, form, joinByName } from "../../room/joining/door.js";
import { door } from "../screens.js";
import { call, changed, enter, giveUp, onChange, onView, session } from "../session.js";
import { requestsAt } from "../../room/joining/club-requests.js";

const stop = find("#asking button");

const invitation = () => inAddress("invitation") ?? "";

/** The invitation that `door.shut` is about. @type {string | null} */
let tried = null;

async function tryInvitation() {
  const mine = (tried = invitation());
  let shut = "";
  try {
    await call("namesakes", { invitation: mine });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "bad_invitation") shut = error.message;
  }
  if (mine !== tried) return;
  door.shut = shut;
  changed();
}

/** @param {ApiError} refusal */
function refused(refusal) {
  if (refusal.code !== "bad_invitation") return complain(refusal);
  complain({ message: "" });
  door.shut = refusal.message;
  changed();
}

/** @param {string} typed */
async function namesakes(typed) {
  /** @type {{members: {member: number, name: string}[]}} */
  const { members } = await call("namesakes", { name: typed, invitation: invitation() });
  if (session.token) return null;
  return members.map(({ member, name }) => ({
    name,
    question: _("Are you in the club already, as {name}?", { name }),
    enter: () => enter({ member, invitation: invitation() }),
  }));
}

form.addEventListener("submit", () => joinByName(namesakes, (name) => enter({ name, invitation: invitation() }), refused));
stop.onclick = () => attempt(stop, () => giveUp(() => call("request", undefined, "DELETE")));
addEventListener("hashchange", changed);

/** Why there is no way in, as a heading and a sentence. */
function whyShut() {
  const { deleted, farewell } = session;
  if (deleted) return [_("This club is closed"), _("It has been deleted, along with its ledger.")];
  if (farewell?.reason === "removed") return [_("You are no longer a member"), farewell.message];
  return [_("You need a new invitation"), [farewell?.message, door.shut].filter(Boolean).join(" ")];
}

onChange(() => {
  const { token, farewell, asking, deleted, recalled } = session;
  if (token) tried = door.shut = null;
  else if (recalled && !deleted && tried !== invitation()) tryInvitation();
  setText(find("#door-farewell"), farewell?.message ?? "");
  const [heading, words] = whyShut();
  setText(find("#shut h2"), heading);
  setText(find("#shut p"), words);
  if (!asking) return;
  setText(
    find("#asking-words"),
    _("Ask an organiser to open the club’s page and say that you are {name}. This page goes on by itself.", {
      name: asking.name,
    }),
  );
  setText(find("#asking-number"), _("Request {number}", { number: asking.request }));
});

onView((view) => refill(find("#applicants"), requestsAt(view, session.token)));
