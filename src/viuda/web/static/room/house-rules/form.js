// The dialog in which house rules are changed, from templates/room/dialogs.html.

import { whenOpened } from "../../page/controls/dialog.js";
import { all, arrange, element, find, mark, setText } from "../../page/dom.js";
import { isMoot, rulesOf, same, unusual } from "./list.js";
import { _ } from "../../page/i18n.js";
import { choiceField, fieldFor, Mistyped, pointOut } from "./fields.js";
import { onSubmit, switchField } from "../../page/controls/forms.js";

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
const problem = find("#changing-problem");

// What is typed stays in these until the dialog opens again, whatever the server pushes.
// Each game has options of its own, so no answer passes from one game to another.
/** @type {Map<OptionView, import("./fields.js").Field>} */
const fields = new Map();
let chosenGame = () => "";
/** @type {Rules} */
let rules;

const chosenRules = () => rulesOf(rules.offer, chosenGame());

const FREE_LIFE = { rebuys: [1], rebuy_stakes: 0 };
const freeLife = switchField(_("One free life, in place of rebuys"), false, { onchange: offerFreeLife });

/** The rules that make a free life, if this game has them. */
const lifeRules = () => chosenRules().own.filter(({ name }) => name in FREE_LIFE);

/**
 * Answer a question for the host.
 * @param {OptionView} option
 * @param {unknown} value
 */
function answer(option, value) {
  const field = fieldFor(option, value);
  fields.get(option)?.node.replaceWith(field.node);
  fields.set(option, field);
}

function offerFreeLife() {
  /** @type {Values} */
  const wanted = freeLife.input.checked ? FREE_LIFE : {};
  for (const option of lifeRules()) answer(option, wanted[option.name] ?? option.default);
}

/** In a currency the stake is the stack, so the usual stake of 1 would not cover a blind. */
function stakeTheStack() {
  const { every } = chosenRules();
  const stack = every.find(({ in_money }) => in_money === "stake");
  const stake = every.find(({ name }) => name === "stake");
  const { values } = readForm();
  if (!stack || !stake || !values.currency || values.stake !== stake.default) return;
  try {
    answer(stake, fields.get(stack)?.read());
  } catch (error) {
    if (!(error instanceof Mistyped)) throw error;
    answer(stake, stack.default);
  }
}

/**
 * A common question stays in sight, and says which other answer it waits for. A rare one is hidden.
 * @param {OptionView} option
 * @param {HTMLElement} node
 * @param {boolean} moot
 */
function setAside({ common, moot_when: [cause = {}] }, node, moot) {
  const other = chosenRules().every.find(({ name }) => name in cause);
  if (!common || !other || !(node instanceof HTMLFieldSetElement)) return mark(node, { hidden: moot });
  const words = _("It takes another answer to “{question}”", { question: other.question });
  const note = node.querySelector(".moot") ?? node.appendChild(element("p", { class: "moot soft small" }, words));
  mark(note, { hidden: !moot });
  mark(node, { disabled: moot });
}

/** The answers so far. One that makes no difference counts as the usual one. */
function readForm() {
  /** @type {Values} */
  const values = {};
  /** @type {Mistyped[]} */
  const slips = [];
  for (const option of chosenRules().every) {
    const field = fields.get(option);
    if (!field) continue;
    const moot = isMoot(option, values);
    setAside(option, field.node, moot);
    try {
      values[option.name] = moot ? option.default : field.read(/** @type {string | null} */ (values.currency));
    } catch (error) {
      if (!(error instanceof Mistyped)) throw error;
      slips.push(error);
    }
  }
  freeLife.input.checked = Object.entries(FREE_LIFE).every(([name, value]) => same(value, values[name]));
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
  arrange(find("#changing-fields"), [
    ...first.map(ask),
    ...own.filter((option) => !rare.includes(option)).map(ask),
    ...(lifeRules().length ? [freeLife.label] : []),
    ...(rare.length ? [more] : []),
    element("h3", {}, rules.heading),
    ...last.map(ask),
  ]);
  more.open = Object.keys(unusual(rare, readForm().values)).length > 0;
  setText(problem, "");
  setText(find("#changing-crowd"), rules.warning?.(chosenGame()) ?? "");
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
    arrange(find("#changing-game"), [node]);
    fields.clear();
    layOut(rules.values);
  });
}

find("#changing-fields").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.name === "currency") stakeTheStack();
  readForm();
});

find("#changing-reset").addEventListener("click", () => {
  for (const option of chosenRules().every) fields.delete(option);
  layOut({});
});

onSubmit(dialog, async () => {
  for (const input of all("#changing [aria-invalid]")) mark(input, { "aria-invalid": null });
  const game = chosenGame();
  const { values, slips } = readForm();
  if (!slips.length) return void (await rules.save(game, values));
  pointOut(slips[0]);
  return slips[0].message;
});
