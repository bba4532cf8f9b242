// The way in by the invitation: a name, whether it is a known one, and the wait to be let back in.

import { inAddress } from "../../page/storage/link-secrets.js";
import { ApiError } from "../../page/server/api.js";
import { element, find } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { lastName, rememberName } from "../../page/storage/identity.js";
import { arrange, mark, setText } from "../../page/nodes.js";
import { attempt } from "../../page/controls/toasts.js";
import { door } from "../screens.js";
import { call, changed, enter, giveUp, onChange, session } from "../session.js";

const form = find("#door", HTMLFormElement);
const field = find("#door-name", HTMLInputElement);
const problem = find("#door-problem", HTMLElement);
const known = find("#known", HTMLElement);
const stop = find("#asking button", HTMLElement);

const invitation = () => inAddress("invitation") ?? "";

/** The invitation that `door.shut` is about. @type {string | null} */
let tried = null;

async function tryInvitation() {
  const mine = (tried = invitation());
  let shut = "";
  try {
    await call("/namesakes", { invitation: mine });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "bad_invitation") shut = error.message;
  }
  if (mine !== tried) return;
  door.shut = shut;
  changed();
}

/** @param {{message: string, code?: string, status?: number}} refusal */
function complain({ message, code, status }) {
  door.askingWhether = false;
  if (code === "bad_invitation") door.shut = message;
  else setText(problem, message);
  changed();
  mark(field, { "aria-invalid": status === 422 || null });
  field.focus();
}

/**
 * @param {string} typed
 * @param {{name: string} | {member: number}} who
 */
async function enterAs(typed, who) {
  await enter({ ...who, invitation: invitation() });
  rememberName(typed);
  door.askingWhether = false;
}

/**
 * @param {{member: number, name: string}[]} members
 * @param {string} typed
 */
function askWhether(members, typed) {
  setText(find("h2", HTMLElement, known), _("Are you in the club already, as {name}?", { name: members[0].name }));
  const answers = members.map(({ member, name }) => {
    const onclick = () => attempt(known, () => enterAs(typed, { member }), complain);
    return element("button", { type: "button", class: "button primary large", onclick }, _("Yes, I am {name}", { name }));
  });
  arrange(find("#namesakes", HTMLElement), answers);
  find("#another", HTMLElement).onclick = () => attempt(known, () => enterAs(typed, { name: typed }), complain);
  door.askingWhether = true;
  changed();
}

field.value ||= lastName();
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = field.value.trim();
  setText(problem, "");
  if (!name) return complain({ message: _("Type your name, so that the others know who you are."), status: 422 });
  const work = async () => {
    const { members } = await call("/namesakes", { name, invitation: invitation() });
    if (session.token) return;
    if (members.length) askWhether(members, name);
    else await enterAs(name, { name });
  };
  attempt(form, work, complain);
});
find("#retype", HTMLElement).onclick = () => complain({ message: "" });
stop.onclick = () => attempt(stop, () => giveUp(() => call("/request", undefined, "DELETE")));
addEventListener("hashchange", changed);

/** Why there is no way in, as a heading and a sentence. */
function whyShut() {
  const { deleted, farewell } = session;
  if (deleted) return [_("This club is closed"), _("It has been deleted, along with its ledger.")];
  if (farewell?.reason === "removed") return [_("You are no longer a member"), farewell.message];
  return [_("You need a new invitation"), [farewell?.message, door.shut].filter(Boolean).join(" ")];
}

onChange(() => {
  const { token, farewell, asking, deleted } = session;
  if (token) tried = door.shut = null;
  else if (token === null && !deleted && tried !== invitation()) tryInvitation();
  setText(find("#door-farewell", HTMLElement), farewell?.message ?? "");
  const [heading, words] = whyShut();
  setText(find("#shut h2", HTMLElement), heading);
  setText(find("#shut p", HTMLElement), words);
  if (!asking) return;
  setText(
    find("#asking-words", HTMLElement),
    _("Ask an organiser to open the club’s page and say that you are {name}. This page goes on by itself.", {
      name: asking.name,
    }),
  );
  setText(find("#asking-number", HTMLElement), _("Request {number}", { number: asking.request }));
});
