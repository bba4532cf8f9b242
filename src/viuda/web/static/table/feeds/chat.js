// Table talk, quick reactions and the table's own notices.

import { element, find, mark, refill, setText } from "../../page/dom.js";
import { _, ngettext } from "../../page/i18n.js";
import { watchUnnamed } from "../joining/join.js";
import { feedsBeside, keepingEndInSight } from "./feeds.js";
import { currentScreen } from "../screens.js";
import { act, onView, session, sharers, tv } from "../session.js";
import { attempt, attempting, toast } from "../../page/controls/toasts.js";
import { optionsOf } from "../../page/controls/forms.js";

/** @typedef {import("#views").ChatLine} ChatLine */
/** @typedef {import("#views").TableView} View */

const KEPT_LINES = 200;
const TOAST_LETTERS = 90;

const dialog = find("#chat", HTMLDialogElement);
const feed = find("#chat-lines");
const form = find("#chat-form", HTMLFormElement);
const field = find("#chat-text", HTMLInputElement);
const speaker = find("#chat-speaker", HTMLSelectElement);
const opener = find("#chat-button");
const badge = opener.appendChild(element("span", { class: "unread", hidden: true }));

/** The id of the newest line drawn, or null before the first view. @type {number | null} */
let newest = null;
let unread = 0;

/**
 * @param {number | null} person
 * @param {View} view
 */
const isOwn = (person, { me, sharing }) => [me, ...sharing].some((each) => each?.person === person);

/**
 * @param {"chat" | "react"} action
 * @param {object} fields
 */
const say = (action, fields) => act(action, fields, Number(speaker.value) || undefined);

/**
 * @param {ChatLine} line
 * @param {View} view
 */
function drawLine({ kind, person, name, text }, view) {
  if (kind === "notice") return element("p", { class: "from-the-table" }, text);
  const who = element("bdi", { class: isOwn(person, view) ? "speaker own" : "speaker" }, name);
  return element("p", {}, who, " ", element("bdi", {}, text));
}

/**
 * @param {ChatLine} line
 * @param {View} view
 */
function announce({ kind, person, name, text, notice }, view) {
  const screen = currentScreen();
  if (dialog.open || (screen !== "lobby" && screen !== "board")) return;
  // A place would give away the showdown that is still being turned over.
  if (notice === "placed") return;
  if (kind === "notice") return toast(text);
  if (feedsBeside() && !tv) return;
  const shownAtSeat = screen === "board" && view.seats.some((seat) => seat.person === person);
  const letters = [...text];
  const brief =
    letters.length > TOAST_LETTERS ? `${letters.slice(0, TOAST_LETTERS).join("")}…` : text;
  toast(
    _("{name}: {message}", { name: name ?? "", message: brief }),
    shownAtSeat ? "visually-hidden" : "news",
  );
}

function markUnread() {
  if (dialog.open || feedsBeside()) unread = 0;
  mark(badge, { hidden: !unread });
  setText(badge, unread > 9 ? "9+" : String(unread));
  const label = ngettext("Chat, {n} unread message", "Chat, {n} unread messages", unread);
  mark(opener, { "aria-label": unread ? label : null });
}

/** @param {string} reaction */
function reactionButton(reaction) {
  const onclick = attempting(() => {
    dialog.close();
    return say("react", { reaction });
  });
  return element("button", { class: "button quiet round", onclick }, reaction);
}

form.addEventListener("submit", () => {
  const typed = field.value;
  if (!typed.trim()) return;
  // Emptied at once, for the next line. A line that did not arrive comes back.
  field.value = "";
  field.focus();
  attempt(
    element("span"),
    () => say("chat", { text: typed.trim() }),
    ({ message }) => {
      field.value = `${typed} ${field.value}`.trim();
      toast(message, "problem");
    },
  );
  feed.scrollTop = feed.scrollHeight;
});
find("#chat-join").onclick = () => watchUnnamed(false);

onView((view) => {
  const last = view.chat.at(-1)?.id ?? -1;
  if (newest !== null && last < newest) {
    refill(feed, []);
    newest = null;
  }
  const fresh = view.chat.filter(({ id }) => id > (newest ?? -1));
  keepingEndInSight(feed, () => {
    feed.append(...fresh.map((line) => drawLine(line, view)));
    while (feed.children.length > KEPT_LINES) feed.firstElementChild?.remove();
  });
  if (newest !== null) {
    const others = fresh.filter(
      ({ kind, person, notice }) =>
        !isOwn(person, view) || (kind === "notice" && notice !== "joined" && notice !== "shares"),
    );
    for (const line of others) announce(line, view);
    unread += others.filter(({ kind }) => kind === "chat").length;
  }
  newest = last;
  markUnread();

  const names = optionsOf(sharers().map(({ person, name }) => [person, _("Writing as {name}", { name })]));
  refill(speaker, names);
  mark(speaker, { hidden: !names.length });
  const reactions = session.offer?.reactions ?? [];
  refill(find("#reactions"), reactions.map(reactionButton));
  mark(find("#chat-join"), { hidden: view.me !== null });
});
