// Before a game: who sits where, and the one button that starts it.

import { showChips } from "../../board/scene.js";
import { whoPays } from "../../board/bar/own-status.js";
import { element, find, mark, refill, setText } from "../../page/dom.js";
import { _, listing, ngettext } from "../../page/i18n.js";
import { remarks, seated } from "../people/seated.js";
import { actionsFor, openPerson } from "../people/person.js";
import { act, can, onView, post, session } from "../session.js";
import { attempting } from "../../page/controls/toasts.js";
import { counter } from "../../page/controls/avatar.js";

/** @typedef {import("#views").TableView} View */
/** @typedef {import("#views").GameView} Game */

const start = find("#start", HTMLButtonElement);
const cards = find("#lobby-cards");

/**
 * @param {import("../people/seated.js").Someone} someone
 * @param {View} view
 */
function occupant(someone, view) {
  const name = element("bdi", { class: "chair-name" }, someone.name);
  const buyIn = view.buy_ins ? [showChips(view.seats[someone.seat ?? 0].chips, view)] : [];
  const words = [...buyIn, ...remarks(someone, view)].join(" · ");
  const remark = element("span", { class: "chair-remark" }, words);
  const parts = [counter(someone), element("span", { class: "chair-plate" }, name, remark)];
  if (!actionsFor(someone, view).length) return element("div", { title: someone.name }, ...parts);
  const opens = { "aria-haspopup": "dialog", onclick: () => openPerson(someone.person) };
  return element("button", { title: someone.name, "data-key": someone.person, ...opens }, ...parts);
}

/**
 * Every chair, round the table as seen from one's own.
 * @param {View} view
 * @param {Game} game
 */
function chairs(view, game) {
  const people = seated(view);
  const own = Math.max(
    0,
    people.findIndex(({ person }) => person === view.me?.person),
  );
  return Array.from({ length: Math.max(game.most_players, people.length) }, (_unused, place) => {
    const someone = people[place];
    const chair = someone
      ? element(
          "li",
          { class: someone.absent && !someone.bot ? "chair away" : "chair" },
          occupant(someone, view),
        )
      : element(
          "li",
          { class: "chair empty", "aria-hidden": true },
          element("div", {}, element("span", { class: "counter" })),
        );
    const angle = (2 * Math.PI * (place - own)) / game.most_players;
    const across = Math.sin(angle) * (view.clockwise ? -1 : 1);
    // Pushed out towards the corners, which leaves room for names.
    chair.style.setProperty("--across", (Math.sign(across) * Math.abs(across) ** 0.55).toFixed(3));
    chair.style.setProperty("--down", Math.cos(angle).toFixed(3));
    return chair;
  });
}

/**
 * @param {View} view
 * @param {Game} game
 */
function whatNext(view, game) {
  const lacking = game.least_players - seated(view).length;
  if (lacking > 0) {
    return can("add_bot")
      ? ngettext(
          "Invite {n} more player, or add a bot.",
          "Invite {n} more players, or add bots.",
          lacking,
        )
      : ngettext("Waiting for {n} more player.", "Waiting for {n} more players.", lacking);
  }
  if (view.waits_for?.reason === "players") return view.waits_for.text;
  const starter = view.host === view.me?.person ? "" : view.waits_for?.text;
  return [starter, whoPays(view)].filter(Boolean).join(" ");
}

/** @param {View} view */
function onlookers({ watchers }) {
  /** @param {boolean} inLine */
  const those = (inLine) =>
    listing(watchers.filter(({ waiting }) => waiting === inLine).map(({ name }) => name));
  const [waiting, watching] = [those(true), those(false)];
  return [
    waiting && _("In line for a seat: {names}", { names: waiting }),
    watching && _("Watching: {names}", { names: watching }),
  ]
    .filter(Boolean)
    .join(" · ");
}

start.onclick = attempting(() => post("start"));
cards.onclick = attempting(() => act("set_options", { options: { real_cards: !session.view?.options.real_cards } }));

onView((view, game) => {
  if (view.phase !== "lobby") return;
  const people = seated(view);
  const hosting = view.host === view.me?.person;
  refill(find("#ring-seats"), chairs(view, game));
  mark(find(".ring"), { "data-clockwise": view.clockwise });
  mark(find(".lobby-seats"), { "data-crowd": people.length > game.most_players });
  setText(find("#ring-count"), _("{taken} of {seats} seats", { taken: people.length, seats: view.most_players }));
  setText(find("#ring-direction"), view.clockwise ? _("Play goes to the left") : _("Play goes to the right"));

  setText(find("#lobby-cards span"), view.options.real_cards ? _("Deal the cards here") : _("Use real cards"));
  setText(find("#lobby-watchers"), onlookers(view));

  mark(find("#lobby"), { "data-hosting": hosting });
  mark(start, { hidden: !hosting, disabled: !can("start") || people.length < game.least_players });
  setText(find("#lobby-next"), whatNext(view, game));
});
