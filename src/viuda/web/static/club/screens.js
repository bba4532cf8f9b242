// Which of the page's screens is up, and which part of the club a member is looking at.

import { all, find, mark, setText } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { dropSecret, inAddress } from "../page/storage/identity.js";
import { belongs } from "./members/people.js";
import { changed, onChange, onView, session } from "./session.js";

const heading = find("#club-title");
const buttons = all("#parts button");

/** What the way in has found out. */
export const door = {
  /** Why the invitation in the address is no good, "" if it is, and null until that is known. */
  shut: /** @type {string | null} */ (null),
};

export function currentScreen() {
  const { token, view, offer, asking, farewell, deleted } = session;
  if (deleted) return "shut";
  if (!session.recalled) return "arriving";
  if (inAddress("key")) return "link";
  if (token) return view && offer ? "inside" : asking?.token === token ? "asking" : "arriving";
  if (door.shut || farewell?.reason === "removed") return "shut";
  return door.shut === null ? "arriving" : "door";
}

export function currentPart() {
  const wanted = new URLSearchParams(location.search).get("part") ?? "";
  const open = ["books", "members", ...(session.view?.me.organiser ? ["organising"] : [])];
  return open.includes(wanted) ? wanted : "tonight";
}

let shown = "arriving";

/** @param {string} screen */
function turnTo(screen) {
  if (screen === shown) return;
  const focused = document.activeElement !== document.body;
  shown = screen;
  for (const one of all(".screen")) mark(one, { hidden: one.id !== screen });
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "settings") dialog.close();
  if (screen === "inside") dropSecret();
  const first = all(`#${screen}.entrance input, #${screen}.entrance h2[tabindex]`)[0];
  if (first || focused) (first ?? heading).focus();
}

for (const button of buttons) {
  button.onclick = () => {
    const address = new URL(location.href);
    address.searchParams.set("part", button.getAttribute("aria-controls") ?? "");
    history.replaceState(history.state, "", address);
    changed();
  };
}

onChange(() => {
  const { view, online, refusal } = session;
  turnTo(currentScreen());
  setText(find("#offline"), online ? "" : refusal || _("No connection. Trying again…"));
  const size = view?.members.filter(belongs).length ?? 0;
  const count = view?.family ? ngettext("{n} person", "{n} people", size) : ngettext("{n} member", "{n} members", size);
  setText(find("#club-company"), view ? `${count} · ${_("You are {name}", { name: view.me.name })}` : "");
});

onView(({ title, me, family }) => {
  // The page's words came with it.
  if (family !== find("#club").hasAttribute("data-family")) return location.reload();
  const part = currentPart();
  setText(heading, title);
  document.title = `${title} · Viuda`;
  for (const one of all(".part")) mark(one, { hidden: one.id !== part });
  for (const one of all('[data-organisers], [aria-controls="organising"]')) mark(one, { hidden: !me.organiser });
  for (const button of buttons) mark(button, { "aria-pressed": button.getAttribute("aria-controls") === part });
});
