// The dialog in which house rules are changed, from templates/parts/room_dialogs.html.

import { whenOpened } from "../../page/controls/dialog.js";
import { all, element, find } from "../../page/dom.js";
import { isMoot, rulesOf, unusual } from "./list.js";
import { _ } from "../../page/i18n.js";
import { arrange, mark, setText } from "../../page/nodes.js";
import { choiceField, fieldFor, Mistyped } from "./fields.js";
import { attempt } from "../../page/controls/toasts.js";

/** @import {Values} from "../../page/storage/hosted-rules.js" */
/** @import {Offer, OptionView} from "#views" */

/**
 * Whose rules the dialog changes.
 * @typedef {object} Rules
 * @property {Offer} offer
 * @property {string} game
 * @property {Values} values
 * @property {string} heading Over the rules that any table has.
 * @property {(game: string) => Values} valuesFor What another game starts with.
 * @property {(game: string) => string} [warning]
 * @property {(game: string, values: Values) => Promise<unknown>} save
 */

const dialog = find("#changing", HTMLDialogElement);
const problem = find("#changing-problem", HTMLElement);
const save = find("#changing-save", HTMLElement);

// What is typed stays in these until the dialog opens again, whatever the server pushes.
// Each game has options of its own, so no answer passes from one game to another.
/** @type {Map<OptionView, import("./fields.js").Field>} */
const fields = new Map();
let chosenGame = () => "";
/** @type {Rules} */
let rules;

const chosenRules = () => rulesOf(rules.offer, chosenGame());

/** The answers so far. One that makes no difference is hidden, and counts as the usual one. */
function readForm() {
  /** @type {Values} */
  const values = {};
  /** @type {Mistyped[]} */
  const slips = [];
  for (const option of chosenRules().every) {
    const field = fields.get(option);
    if (!field) continue;
    mark(field.node, { hidden: isMoot(option, values) });
    try {
      values[option.name] = field.node.hidden ? option.default : field.read(/** @type {string | null} */ (values.currency));
    } catch (error) {
      if (!(error instanceof Mistyped)) throw error;
      slips.push(error);
    }
  }
  return { values, slips };
}

/** @param {Values} values For the fields that have not been shown yet. */
function layOut(values) {
  /** @param {OptionView} option */
  function ask(option) {
    const { [option.name]: value = option.default } = values;
    const field = fields.get(option) ?? fieldFor(option, value);
    fields.set(option, field);
    return field.node;
  }

  const { first, own, rare, last } = chosenRules();
  const more = element(
    "details",
    { class: "more-rules" },
    element("summary", {}, _("More rules")),
    element("div", { class: "stack" }, ...rare.map(ask)),
  );
  arrange(find("#changing-fields", HTMLElement), [
    ...first.map(ask),
    ...own.filter((option) => !rare.includes(option)).map(ask),
    ...(rare.length ? [more] : []),
    element("h3", {}, rules.heading),
    ...last.map(ask),
  ]);
  more.open = Object.keys(unusual(rare, readForm().values)).length > 0;
  setText(problem, "");
  setText(find("#changing-crowd", HTMLElement), rules.warning?.(chosenGame()) ?? "");
}

/**
 * @param {() => Rules | null} present Asked whenever the dialog opens.
 * @param {boolean} [forgetful] Start each game afresh, and not with the answers for the last one.
 */
export function changeRules(present, forgetful = false) {
  whenOpened(dialog, () => {
    const given = present();
    if (!given) return;
    rules = given;
    const choices = Object.fromEntries(rules.offer.games.map(({ name, title }) => [name, title]));
    const { node, read } = choiceField({ name: "game", question: _("Game"), choices }, rules.game);
    chosenGame = read;
    node.addEventListener("change", () => {
      if (forgetful) fields.clear();
      layOut(rules.valuesFor(read()));
    });
    arrange(find("#changing-game", HTMLElement), [node]);
    fields.clear();
    layOut(rules.values);
  });
}

dialog.addEventListener("input", () => setText(problem, ""));
find("#changing-fields", HTMLElement).addEventListener("change", readForm);

find("#changing-reset", HTMLElement).addEventListener("click", () => {
  for (const option of chosenRules().every) fields.delete(option);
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
    await rules.save(game, values);
    dialog.close();
  };
  attempt(save, work, ({ message }) => setText(problem, message));
});
