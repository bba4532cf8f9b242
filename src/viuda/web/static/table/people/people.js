// Everyone at the table in a list, where the host also orders the seats.

import { element, find, icon, iconButton, mark, refill, setText } from "../../page/dom.js";
import { whenOpened } from "../../page/controls/dialog.js";
import { _ } from "../../page/i18n.js";
import { remarks, seated } from "./seated.js";
import { openPerson, actionsFor } from "./person.js";
import { act, can, changed, onView, session } from "../session.js";
import { attempt } from "../../page/controls/toasts.js";
import { counter } from "../../page/controls/avatar.js";

/** @typedef {import("#views").TableView} View */
/** @typedef {import("./seated.js").Someone} Someone */

const dialog = find("#people", HTMLDialogElement);
const seats = find("#people-seated");
const watching = find("#people-watching");

/**
 * @param {number} person
 * @param {-1 | 1} by
 */
function shift(person, by) {
  const people = session.view ? seated(session.view).map((someone) => someone.person) : [];
  const from = people.indexOf(person);
  const to = from + by;
  if (from < 0 || to < 0 || to >= people.length) return;
  [people[from], people[to]] = [people[to], people[from]];
  attempt(seats, () => act("order_seats", { people }));
}

/**
 * @param {Someone} someone
 * @param {-1 | 1} by
 * @param {boolean} stuck
 */
function arrow({ person, name }, by, stuck) {
  const words = by < 0 ? _("Move {name} up", { name }) : _("Move {name} down", { name });
  const state = { class: "button round", "aria-disabled": stuck, "data-key": `${person} by ${by}` };
  return iconButton(by < 0 ? "up" : "down", words, { ...state, onclick: () => shift(person, by) });
}

/**
 * @param {Someone} someone
 * @param {View} view
 * @param {HTMLElement[]} arrows
 */
export function row(someone, view, arrows = []) {
  const { person, name } = someone;
  const words = element(
    "span",
    {},
    element("bdi", {}, name),
    element("small", { class: "soft" }, remarks(someone, view).join(" · ")),
  );
  const opens = { class: "entry", "aria-haspopup": "dialog", "data-key": person, onclick: () => openPerson(person) };
  const who = actionsFor(someone, view).length
    ? element("button", opens, counter(someone), words, !arrows.length && icon("forward"))
    : element("div", { class: "entry" }, counter(someone), words);
  return element("li", {}, who, arrows.length > 0 && element("span", { class: "arrows" }, ...arrows));
}

/** @param {View} view */
function direction({ clockwise }) {
  const order = clockwise
    ? _("Play goes down this list: each player has the next on their left.")
    : _("Play goes down this list: each player has the next on their right.");
  return can("order_seats") ? `${order} ${_("Move people until it matches your room.")}` : order;
}

whenOpened(dialog, changed);

onView((view) => {
  if (!dialog.open) return;
  const people = seated(view);
  setText(find("#people-direction"), direction(view));
  const rows = people.map((someone, place) => {
    const last = people.length - 1;
    const arrows = [arrow(someone, -1, place === 0), arrow(someone, 1, place === last)];
    return row(someone, view, can("order_seats") ? arrows : []);
  });
  refill(seats, rows);
  mark(watching, { hidden: !view.watchers.length });
  const onlookers = view.watchers.map((someone) => row(someone, view));
  refill(find("ul", HTMLElement, watching), onlookers);
});
