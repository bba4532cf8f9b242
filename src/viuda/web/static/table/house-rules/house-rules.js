// The house rules: listed for everyone, and a form in which the host changes them.

import { whenOpened } from "../../page/dialog.js";
import { all, element, find } from "../../page/dom.js";
import { hostedRules, rememberRules } from "../../page/hosted-rules.js";
import { _ } from "../../page/i18n.js";
import { arrange, mark, refill, setText } from "../../page/nodes.js";
import { seated } from "../people/company.js";
import { choiceField, fieldFor, inWords, Mistyped } from "./rule-fields.js";
import { act, can, onView, session, tv } from "../session.js";
import { attempt } from "../toasts.js";

/** @typedef {import("../types.js").Option} Option */
/** @typedef {import("../../page/hosted-rules.js").Values} Values */

const dialog = find("#changing", HTMLDialogElement);
const problem = find("#changing-problem", HTMLElement);
const save = find("#changing-save", HTMLElement);

// What is typed stays in these until the dialog opens again, whatever the server pushes.
// Each game has options of its own, so no answer passes from one game to another.
/** @type {Map<Option, import("./rule-fields.js").Field>} */
const fields = new Map();
let chosenGame = () => "";

/** @param {string} game */
const gameOptions = (game) => session.offer?.games.find(({ name }) => name === game)?.options ?? [];
const tableOptions = () => session.offer?.table_options ?? [];

/**
 * A game with bets is played in the currency, so that is asked before its own rules.
 * @param {string} game
 */
function firstOptions(game) {
  const hasBets = gameOptions(game).some(({ in_money }) => in_money);
  return tableOptions().filter(({ kind }) => hasBets && kind === "currency");
}

/** @param {string} game */
const lastOptions = (game) => tableOptions().filter((each) => !firstOptions(game).includes(each));
/** @param {string} game */
const optionsOf = (game) => [...firstOptions(game), ...gameOptions(game), ...lastOptions(game)];

/**
 * The questions that can wait, in a game that says which are common.
 * @param {string} game
 */
function rareOptions(game) {
  const own = gameOptions(game);
  return own.some(({ common }) => common) ? own.filter(({ common }) => !common) : [];
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether a rule makes no difference beside the others.
 * @param {Option} option
 * @param {Values} values
 */
function isMoot({ moot_when, in_money }, values) {
  if (in_money === "stake" && values.currency) return true;
  return moot_when.some((entry) =>
    Object.entries(entry).every(([name, among]) => among.some((one) => same(one, values[name] ?? null))),
  );
}

/**
 * @param {Option[]} options
 * @param {Values} values
 */
function unusual(options, values) {
  return Object.fromEntries(
    options
      .filter(({ name, default: usual }) => name in values && !same(values[name], usual))
      .map(({ name }) => [name, values[name]]),
  );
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

/** The answers so far. One that makes no difference is hidden, and counts as the usual one. */
function readForm() {
  /** @type {Values} */
  const values = {};
  /** @type {Mistyped[]} */
  const slips = [];
  for (const option of optionsOf(chosenGame())) {
    const field = fields.get(option);
    if (!field) continue;
    mark(field.node, { hidden: isMoot(option, values) });
    try {
      values[option.name] = field.node.hidden ? option.default : field.read(!!values.currency);
    } catch (error) {
      if (!(error instanceof Mistyped)) throw error;
      slips.push(error);
    }
  }
  return { values, slips };
}

/** @param {Values} values For the fields that have not been shown yet. */
function layOut(values) {
  /** @param {Option} option */
  function ask(option) {
    const { [option.name]: value = option.default } = values;
    const field = fields.get(option) ?? fieldFor(option, value);
    fields.set(option, field);
    return field.node;
  }

  const own = gameOptions(chosenGame());
  const rare = rareOptions(chosenGame());
  const more = element(
    "details",
    { class: "more-rules" },
    element("summary", {}, _("More rules")),
    element("div", { class: "stack" }, ...rare.map(ask)),
  );
  arrange(find("#changing-fields", HTMLElement), [
    ...firstOptions(chosenGame()).map(ask),
    ...own.filter((option) => !rare.includes(option)).map(ask),
    ...(rare.length ? [more] : []),
    element("h3", {}, _("At this table")),
    ...lastOptions(chosenGame()).map(ask),
  ]);
  more.open = Object.keys(unusual(rare, readForm().values)).length > 0;
  setText(problem, "");
  setText(find("#changing-crowd", HTMLElement), crowding());
}

whenOpened(dialog, () => {
  const { view, offer } = session;
  if (!view || !offer) return;
  const choices = Object.fromEntries(offer.games.map(({ name, title }) => [name, title]));
  const { node, read } = choiceField({ name: "game", question: _("Game"), choices }, view.game);
  chosenGame = read;
  node.addEventListener("change", () =>
    layOut({ chips: view.options.chips, ...hostedRules(read()).game }),
  );
  arrange(find("#changing-game", HTMLElement), [node]);
  fields.clear();
  layOut(view.options);
});

dialog.addEventListener("input", () => setText(problem, ""));
find("#changing-fields", HTMLElement).addEventListener("change", readForm);

find("#changing-reset", HTMLElement).addEventListener("click", () => {
  for (const option of optionsOf(chosenGame())) fields.delete(option);
  layOut({});
});

find("form", HTMLFormElement, dialog).addEventListener("submit", (event) => {
  event.preventDefault();
  for (const input of all("#changing [aria-invalid]")) mark(input, { "aria-invalid": null });
  const game = chosenGame();
  const { values, slips } = readForm();
  if (slips.length) {
    const [{ message, input }] = slips;
    setText(problem, message);
    mark(input, { "aria-invalid": true });
    const more = input.closest("details");
    if (more) more.open = true;
    return input.focus();
  }
  const work = async () => {
    await act("set_options", { game, options: values });
    rememberRules(game, {
      game: unusual(gameOptions(game), values),
      table: unusual(tableOptions(), values),
    });
    dialog.close();
  };
  attempt(save, work, ({ message }) => setText(problem, message));
});

/**
 * @param {Option} option
 * @param {unknown} value
 * @param {string | null} currency
 */
function line(option, value, currency) {
  const usual = same(value, option.default);
  const flag =
    !usual && element("span", { class: "visually-hidden" }, ` ${_("(not the usual rule)")}`);
  return element(
    "div",
    { class: usual ? null : "unusual" },
    element("dt", {}, option.label),
    element("dd", {}, inWords(option, value, currency), flag),
  );
}

onView(({ game, options }) => {
  if (!can("set_options")) dialog.close();
  // Nobody scrolls a TV, so it leaves out the rare rules that are played as usual.
  /** @param {Option} option */
  const spared = (option) =>
    // The amounts say what the currency is.
    option.kind === "currency" ||
    (tv && rareOptions(game).includes(option) && same(options[option.name], option.default));
  const shown = optionsOf(game).filter((option) => !isMoot(option, options) && !spared(option));
  for (const list of all(".house-rules")) {
    const lines = shown.map((option) => line(option, options[option.name], options.currency));
    refill(list, lines);
  }
});
