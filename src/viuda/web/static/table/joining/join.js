// Joining a table: what it adds to the door, such as a buy-in, watching, and who is there.

import { attempt } from "../../page/controls/toasts.js";
import { find, mark, setText } from "../../page/dom.js";
import { _, listing } from "../../page/i18n.js";
import { complain, field, form, joinByName, problem } from "../../room/joining/door.js";
import { buyInField, outOfLimits } from "../buy-in.js";
import { changed, enter, get, onChange, session, tv } from "../session.js";

const buyIn = buyInField();
mark(buyIn.node, { hidden: true });
problem.before(buyIn.node);

let unnamed = history.state?.watching === true;

export const atTheDoor = () => !tv && !session.token && (!!session.farewell || !unnamed);

/** @param {boolean} watching Without a name, which a reload remembers. */
export function watchUnnamed(watching) {
  history.replaceState({ ...history.state, watching }, "");
  unnamed = watching;
  session.farewell = null;
  changed();
}

/** A bot would give up its seat to a person. @param {import("#views").TableView} view */
export const isFull = ({ phase, seats, most_players }) =>
  phase === "lobby" && seats.filter(({ person, bot }) => person !== null && !bot).length >= most_players;

/** What a latecomer can expect. @param {import("#views").TableView} view */
export function nextChance({ closed, phase, options, score }) {
  if (closed) return _("The host has closed this table to newcomers.");
  if (phase === "lobby") return "";
  if (phase === "finished")
    return _("A game has just ended. Newcomers join the next one, if there is a seat.");
  if (score?.keeps === "counts")
    return _("A game is under way. Newcomers buy in at once, if there is a seat.");
  return options.open_ended
    ? _("A game is under way. Newcomers join the next hand, if there is a seat.")
    : _("A game is under way. Newcomers watch it and join the next one, if there is a seat.");
}

/** @param {boolean} watch */
function comeIn(watch) {
  if (watch && (session.displaced || (!field.value.trim() && !session.returning))) return watchUnnamed(true);
  const amount = watch || buyIn.node.hidden ? undefined : buyIn.read();
  if (amount === null) {
    complain({ message: outOfLimits() });
    return buyIn.input.focus();
  }
  const wish = { watch, wait: true, amount };
  /** A closed table takes no name, but may be watched without one. @param {{name?: string, guest?: number}} [who] */
  const enterAs = (who) =>
    enter({ ...wish, ...who }).catch((error) => {
      if (!watch || error.code !== "table_closed") throw error;
      watchUnnamed(true);
    });
  if (session.returning) return attempt(form, enterAs, complain);

  /** @param {string} typed */
  async function namesakes(typed) {
    /** @type {{people: {person: number, name: string}[], guests?: {guest: number, name: string}[]}} */
    const { people, guests = [] } = await get(`people?name=${encodeURIComponent(typed)}`);
    if (session.token) return null;
    if (people.length) {
      return people.map(({ person, name }) => ({
        name,
        question: _("Have you been at this table as {name}?", { name }),
        enter: () => enter({ person }),
      }));
    }
    return guests.map(({ guest, name }) => ({
      name,
      question: _("Have you been a guest here before, as {name}?", { name }),
      atOnce: true,
      enter: () => enterAs({ name: typed, guest }),
    }));
  }
  joinByName(namesakes, (name) => enterAs({ name }));
}

form.addEventListener("submit", () => comeIn(false));
find("#door-watch").onclick = () => comeIn(true);

onChange(() => {
  const { farewell, returning, view } = session;
  setText(find("#door-farewell"), farewell?.message ?? "");
  mark(field.parentElement ?? field, { hidden: !!returning });
  const club = !returning && view?.club?.title;
  setText(
    find("#door-guest"),
    club
      ? _("You join {club} as a guest at this table. Regulars take their seat from the page of {club}.", { club })
      : "",
  );
  if (!view) return;
  buyIn.follow(view);
  mark(buyIn.node, { hidden: !view.buy_ins });
  const full = isFull(view);
  const names = view.seats.filter(({ person }) => person !== null).map(({ name }) => name);
  const prospect = full && !view.closed
    ? _("Every seat is taken. You can wait in line for one, and watch meanwhile.")
    : nextChance(view);
  setText(find("#door-company"), names.length ? _("At the table: {names}", { names: listing(names) }) : "");
  setText(find("#door-news"), session.farewell ? "" : prospect);
  const joining = full ? _("Wait for a seat") : _("Join");
  setText(find("#door-join"), session.displaced ? _("Take my place back") : joining);
  mark(find("#door-lost"), { hidden: view.phase === "lobby" || !!session.farewell });
});
