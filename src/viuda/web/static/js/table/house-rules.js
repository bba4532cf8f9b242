// The house rules: listed for everyone, and a form in which the host changes them.

import { whenOpened } from "../dialog.js";
import { all, element, find } from "../dom.js";
import { _ } from "../i18n.js";
import { setText } from "../nodes.js";
import { seated } from "./company.js";
import { redraw } from "./redraw.js";
import { choiceField, FIELDS, inWords, Mistyped } from "./rule-fields.js";
import { act, can, onView, session } from "./session.js";
import { attempt } from "./toasts.js";

/** @typedef {import("./types.js").Option} Option */

const dialog = find("#changing", HTMLDialogElement);
const problem = find("#changing-problem", HTMLElement);
const save = find("#changing-save", HTMLElement);

// What is typed stays in these until the dialog opens again, whatever the server pushes.
/** @type {Map<string, import("./rule-fields.js").Field>} */
const fields = new Map();
let chosenGame = () => "";

/** @param {string} game */
function optionsOf(game) {
  const { games = [], table_options = [] } = session.offer ?? {};
  return [...(games.find(({ name }) => name === game)?.options ?? []), ...table_options];
}

function crowding() {
  const { view, offer } = session;
  const game = offer?.games.find(({ name }) => name === chosenGame());
  if (!view || !game || seated(view).length <= game.most_players) return "";
  return _("{game} has only {most} seats. First remove a bot, or ask someone to watch instead.", {
    game: game.title,
    most: game.most_players,
  });
}

/** @param {Record<string, unknown>} values */
function layOut(values) {
  const nodes = optionsOf(chosenGame()).map((option) => {
    const value = option.name in values ? values[option.name] : option.default;
    const field = fields.get(option.name) ?? FIELDS[option.kind](option, value);
    fields.set(option.name, field);
    return field.node;
  });
  find("#changing-fields", HTMLElement).replaceChildren(...nodes);
  problem.replaceChildren();
  setText(find("#changing-crowd", HTMLElement), crowding());
}

function readForm() {
  for (const input of all("#changing [aria-invalid]")) input.removeAttribute("aria-invalid");
  try {
    return Object.fromEntries(
      optionsOf(chosenGame()).map(({ name }) => [name, fields.get(name)?.read()]),
    );
  } catch (error) {
    if (!(error instanceof Mistyped)) throw error;
    problem.textContent = error.message;
    error.input.setAttribute("aria-invalid", "true");
    error.input.focus();
    return null;
  }
}

whenOpened(dialog, () => {
  const { view, offer } = session;
  if (!view || !offer) return;
  const choices = Object.fromEntries(offer.games.map(({ name, title }) => [name, title]));
  const { node, read } = choiceField({ name: "game", label: _("Game"), choices }, view.game);
  chosenGame = read;
  node.addEventListener("change", () => layOut(view.options));
  find("#changing-game", HTMLElement).replaceChildren(node);
  fields.clear();
  layOut(view.options);
});

dialog.addEventListener("input", () => problem.replaceChildren());

find("#changing-reset", HTMLElement).addEventListener("click", () => {
  fields.clear();
  layOut({});
});

find("form", HTMLFormElement, dialog).addEventListener("submit", (event) => {
  event.preventDefault();
  const options = readForm();
  if (!options) return;
  const work = async () => {
    await act("set_options", { game: chosenGame(), options });
    dialog.close();
  };
  attempt(save, work, ({ message }) => (problem.textContent = message));
});

/**
 * @param {Option} option
 * @param {unknown} value
 */
function line(option, value) {
  const words = inWords(option, value);
  const usual = words === inWords(option, option.default);
  const mark =
    !usual && element("span", { class: "visually-hidden" }, ` ${_("(not the usual rule)")}`);
  return element(
    "div",
    { class: usual ? null : "unusual" },
    element("dt", {}, option.label),
    element("dd", {}, words, mark),
  );
}

onView(({ game, options }) => {
  if (!can("set_options")) dialog.close();
  for (const list of all(".house-rules")) {
    redraw(list, [game, options], () =>
      optionsOf(game).map((option) => line(option, options[option.name])),
    );
  }
});
