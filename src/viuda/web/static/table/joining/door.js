// The way in for a device that the table does not know: a name, and whether it is a known one.

import { element, find } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { lastName, rememberName } from "../../page/storage/identity.js";
import { arrange, mark, setText } from "../../page/nodes.js";
import { buyInField, outOfLimits } from "../buy-in.js";
import { hasRoomForAPerson, nextChance } from "../people/company.js";
import { changed, enter, get, onChange, onView, session, tv } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";

/** @typedef {{person?: number, guest?: number, name: string}} Namesake A person of this table, or a guest of its club. */

const form = find("#door form", HTMLFormElement);
const field = find("#door-name", HTMLInputElement);
const problem = find("#door-problem", HTMLElement);
const known = find("#door-known", HTMLElement);

const buyIn = buyInField();
mark(buyIn.node, { hidden: true });
problem.before(buyIn.node);

let unnamed = history.state?.watching === true;

export const atTheDoor = () => !tv && !session.token && (!!session.farewell || !unnamed);

/** @param {boolean} watching Without a name, which a reload remembers. */
export function watchUnnamed(watching) {
  history.replaceState({ ...history.state, watching }, "");
  unnamed = watching;
  session.farewell = "";
  changed();
}

function backToTheName() {
  if (known.hidden) return;
  mark(known, { hidden: true });
  mark(form, { hidden: false });
  field.focus();
}

/** @param {{message: string, status: number}} refusal */
function complain({ message, status }) {
  backToTheName();
  setText(problem, message);
  if (status !== 422) return;
  mark(field, { "aria-invalid": true });
  field.focus();
}

/**
 * @param {string} name
 * @param {Parameters<typeof enter>[0]} request
 */
async function enterAs(name, request) {
  await enter(request);
  rememberName(name);
  backToTheName();
}

/**
 * @param {Namesake[]} people
 * @param {string} typed
 * @param {(guest?: number) => Promise<void>} asNewcomer
 */
function askWhether(people, typed, asNewcomer) {
  const heading = find("h2", HTMLElement, known);
  const [first] = people;
  const question = first.guest
    ? _("Have you been this club’s guest before, as {name}?", { name: first.name })
    : _("Have you been at this table as {name}?", { name: first.name });
  setText(heading, question);
  mark(find("p", HTMLElement, known), { hidden: !!first.guest });
  const answers = people.map(({ person = 0, guest, name }) => {
    const onclick = () => attempt(known, () => (guest ? asNewcomer(guest) : enterAs(typed, { person })), complain);
    const words = _("Yes, I am {name}", { name });
    return element("button", { type: "button", class: "button primary large", onclick }, words);
  });
  arrange(find("#door-namesakes", HTMLElement), answers);
  find("#door-another", HTMLElement).onclick = () => attempt(known, () => asNewcomer(), complain);
  mark(form, { hidden: true });
  mark(known, { hidden: false });
  heading.focus();
}

/** @param {boolean} watch */
function comeIn(watch) {
  const name = field.value.trim();
  setText(problem, "");
  mark(field, { "aria-invalid": null });
  if (watch && (session.displaced || (!name && !session.returning))) return watchUnnamed(true);
  if (!name && !session.returning) {
    const message = _("Type your name, so that the others know who you are.");
    return complain({ message, status: 422 });
  }
  const amount = watch || buyIn.node.hidden ? undefined : buyIn.read();
  if (amount === null) {
    setText(problem, outOfLimits());
    return buyIn.input.focus();
  }
  /** @param {number} [guest] */
  const asNewcomer = (guest) => enterAs(name, { name, watch, wait: true, amount, guest });
  const work = async () => {
    if (session.returning) return enter({ watch, wait: true, amount });
    const { people, guests = [] } = await get(`people?name=${encodeURIComponent(name)}`);
    if (session.token) return;
    if (people.length || guests.length) askWhether(people.length ? people : guests, name, asNewcomer);
    else await asNewcomer();
  };
  attempt(form, work, complain);
}

field.value ||= lastName();
form.addEventListener("submit", (event) => {
  event.preventDefault();
  comeIn(false);
});
find("#door-watch", HTMLElement).onclick = () => comeIn(true);
find("#door-back", HTMLElement).onclick = backToTheName;

onChange(() => {
  const { farewell, returning, view } = session;
  setText(find("#door-farewell", HTMLElement), farewell);
  mark(field.parentElement ?? field, { hidden: !!returning });
  const club = !returning && view?.club?.title;
  setText(
    find("#door-guest", HTMLElement),
    club
      ? _("You join {club} as a guest at this table. Members take their seat from the club’s page.", { club })
      : "",
  );
});

onView((view, game) => {
  buyIn.follow(view);
  mark(buyIn.node, { hidden: !view.buy_ins });
  const full = view.phase === "lobby" && !hasRoomForAPerson(view, game);
  const names = view.seats.filter(({ person }) => person !== null).map(({ name }) => name);
  const prospect = full
    ? _("Every seat is taken. You can wait in line for one, and watch meanwhile.")
    : nextChance(view);
  setText(
    find("#door-company", HTMLElement),
    names.length ? _("At the table: {names}", { names: listing(names) }) : "",
  );
  setText(find("#door-news", HTMLElement), session.farewell ? "" : prospect);
  const joining = full ? _("Wait for a seat") : _("Join");
  setText(find("#door-join", HTMLElement), session.displaced ? _("Take my place back") : joining);
  mark(find("#door-lost", HTMLElement), { hidden: view.phase === "lobby" || !!session.farewell });
});
