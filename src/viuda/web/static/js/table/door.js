// The way in for someone whom the table does not know: a name, and nothing else.

import { find } from "../dom.js";
import { _, listing } from "../i18n.js";
import { lastName, rememberName } from "../identity.js";
import { setText } from "../nodes.js";
import { hasRoom, nextChance } from "./company.js";
import { changed, enter, onView, session, tv } from "./session.js";
import { attempt } from "./toasts.js";

const form = find("#door form", HTMLFormElement);
const field = find("#door-name", HTMLInputElement);
const problem = find("#door-problem", HTMLElement);
const join = find("#door-join", HTMLElement);
const watch = find("#door-watch", HTMLElement);

let full = false;
let moving = false;
let unnamed = history.state?.watching === true;

export const atTheDoor = () => !tv && !session.token && (session.revoked || !unnamed);

/** @param {boolean} watching Without a name, which a reload remembers. */
export function watchUnnamed(watching) {
  history.replaceState({ ...history.state, watching }, "");
  unnamed = watching;
  session.revoked = false;
  changed();
}

/** The next token to be revoked was most likely given up on purpose. */
export function expectToMove() {
  moving = true;
}

function whyOutside() {
  return moving
    ? _("Your seat is now on your other device. You can close this page.")
    : _(
        "This device no longer has a place here. The seat moved to another device, or the host removed you.",
      );
}

/** @param {string} message */
export function turnAway(message) {
  problem.textContent = message;
}

/** @param {boolean} watching */
function comeIn(watching) {
  const name = field.value.trim();
  turnAway("");
  field.removeAttribute("aria-invalid");
  if (!name && watching) return watchUnnamed(true);
  /** @param {string} message */
  const complain = (message) => {
    turnAway(message);
    field.setAttribute("aria-invalid", "true");
    field.focus();
  };
  if (!name) return complain(_("Type your name, so that the others know who you are."));
  const work = async () => {
    await enter({ name, watch: watching });
    rememberName(name);
    moving = false;
  };
  attempt(form, work, ({ message, status }) => (status === 422 ? complain : turnAway)(message));
}

field.value ||= lastName();
form.addEventListener("submit", (event) => {
  event.preventDefault();
  comeIn(full);
});
watch.addEventListener("click", () => comeIn(true));

onView((view, game) => {
  full = view.phase === "lobby" && !hasRoom(view, game);
  const names = view.seats.filter(({ person }) => person !== null).map(({ name }) => name);
  const prospect = full
    ? _("Every seat is taken, but you are welcome to watch.")
    : nextChance(view);
  setText(
    find("#door-company", HTMLElement),
    names.length ? _("At the table: {names}", { names: listing(names) }) : "",
  );
  setText(find("#door-news", HTMLElement), session.revoked ? whyOutside() : prospect);
  setText(join, full ? _("Watch") : _("Join"));
  watch.hidden = full;
  find("#door-lost", HTMLElement).hidden = view.phase === "lobby" || session.revoked;
});
