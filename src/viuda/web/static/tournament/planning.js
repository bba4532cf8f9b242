// Setting a tournament up.

import { showNumber } from "../page/amounts.js";
import { api, ApiError } from "../page/server/api.js";
import { all, arrange, element, find, mark, setText } from "../page/dom.js";
import { _, ngettext } from "../page/i18n.js";
import { clubAddress, recallClub } from "../page/storage/memberships.js";
import { fieldFor, Mistyped, pointOut } from "../room/house-rules/fields.js";
import { attempt } from "../page/controls/toasts.js";
import { createLevelFields } from "./level-fields.js";
import { readPayouts } from "./payouts.js";
import { blindsOf } from "./words.js";
import { LEVELS } from "../table/people/seated.js";
import { homeHas } from "../page/server/transport.js";

/** @import {LevelView, Offer, OptionView} from "#views" */

const BIG_BLINDS_TO_START = 100;
// One sleeping phone would otherwise hold up every table.
const USUAL_TIMER = 60;

const { club = "" } = find("#main").dataset;
const form = find("#planning", HTMLFormElement);
const problem = find("#changing-problem");
const payouts = find("#payouts", HTMLInputElement);
const suggest = find("#suggest");
const levels = createLevelFields(find("#levels"), () => {
  mark(suggest, { hidden: false });
  clearComplaint();
  setText(find("#outline"), "");
});

/** @type {string | null} */
let token = null;
/** @type {Record<string, ReturnType<typeof fieldFor>>} */
const fields = {};
let ownPayouts = false;
let suggesting = Promise.resolve();

const boxes = () => [...form.querySelectorAll("#entrants input")].filter((box) => box instanceof HTMLInputElement);
const chosen = () => boxes().filter(({ checked }) => checked).map(({ value }) => Number(value));
/** @param {string} name */
const number = (name) => Number(fields[name].read());

const realCards = () => fields.cards.read() === "real";

function clearComplaint() {
  setText(problem, "");
  for (const field of all("[aria-invalid]")) mark(field, { "aria-invalid": null });
}

/** @param {unknown} error */
function complain(error) {
  if (!(error instanceof Mistyped || error instanceof ApiError)) throw error;
  setText(problem, error.message);
  if (error instanceof Mistyped) pointOut(error);
}

async function followTheNumbers() {
  for (const node of [find("#planning-bots"), fields.timer.node, fields.limit.node]) mark(node, { hidden: realCards() });
  const players = chosen().length + (realCards() ? 0 : number("bots"));
  setText(find("#head-count"), ngettext("{n} player", "{n} players", players));
  const stack = number("stack");
  const small = Math.max(Math.round(stack / BIG_BLINDS_TO_START / 2), 1);
  const asked = { players: Math.max(players, 2), minutes: number("minutes"), stack, small_blind: small, big_blind: 2 * small };
  const query = new URLSearchParams(Object.entries(asked).map(([name, value]) => [name, String(value)]));
  /** @type {{levels: LevelView[], payouts: number[]}} */
  const suggested = await api(`api/clubs/${club}/schedule?${query}`, { token });
  if (!ownPayouts) payouts.value = suggested.payouts.map(showNumber).join(" / ");
  if (!suggest.hidden) return;
  const [first] = suggested.levels;
  levels.show(suggested.levels);
  setText(
    find("#outline"),
    _("From {blinds}, up every {minutes} min", { blinds: blindsOf(first), minutes: first.minutes ?? "" }),
  );
}

/** One after another, so that the last answer is to the last question. Mistakes wait for `setUp`. */
function suggestAgain() {
  suggesting = suggesting.then(followTheNumbers).catch((error) => {
    if (!(error instanceof Mistyped || error instanceof ApiError)) throw error;
  });
}

async function setUp() {
  await suggesting;
  const currency = /** @type {string | null} */ (fields.currency.read());
  const { bots, level, cards: _cards, minutes: _minutes, ...rules } = Object.fromEntries(
    Object.entries(fields).map(([name, { read }]) => [name, read(name === "stake" ? currency : null)]),
  );
  const shares = readPayouts(payouts.value);
  if (!shares) throw new Mistyped(payouts, _("Type the prizes as percentages, such as 50 / 30 / 20."));
  const options = { ...rules, real_cards: realCards(), payouts: ownPayouts ? shares : null, levels: levels.read() };
  const body = { members: chosen(), bots: Array(realCards() ? 0 : Number(bots)).fill(level), options };
  const { tournament } = await api(`api/clubs/${club}/tournaments`, { token, body });
  location.replace(clubAddress(club, `c/${club}/tournaments/${tournament}`));
}

/**
 * @param {string} place
 * @param {OptionView[]} options
 * @param {Record<string, unknown>} [values]
 */
function offer(place, options, values = {}) {
  for (const option of options) fields[option.name] = fieldFor(option, values[option.name] ?? option.default);
  arrange(find(place), options.map(({ name }) => fields[name].node));
}

/**
 * @param {string} name
 * @param {string} question
 * @param {Partial<OptionView>} rest
 * @returns {OptionView}
 */
const own = (name, question, rest) => ({
  name,
  kind: "number",
  label: question,
  question,
  common: true,
  moot_when: [],
  default: null,
  ...rest,
});

/**
 * @param {{title: string, members: {member: number, name: string, role: string}[], rules: Record<string, Record<string, unknown>>}} view
 * @param {Offer} offered
 */
function draw({ title, members, rules }, { games, table_options }) {
  const known = [...(games.find(({ name }) => name === "stud")?.options ?? []), ...table_options];
  setText(find("#club-title"), title);
  arrange(
    find("#entrants"),
    members
      .filter(({ role }) => role === "member" || role === "organiser")
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ member, name }) =>
        element("label", {}, element("input", { type: "checkbox", value: member }), element("span", {}, name)),
      ),
  );
  const cards = { dealt: _("Dealt to the phones"), real: _("Real cards") };
  const usual = rules.stud?.real_cards || !homeHas("devices") ? "real" : "dealt";
  offer("#planning-cards", [own("cards", _("Cards"), { kind: "choice", default: usual, choices: cards })]);
  offer("#planning-bots", [
    own("bots", _("Bots"), { default: 0, least: 0, most: 40 }),
    own("level", _("Their level"), { kind: "choice", default: "steady", choices: LEVELS }),
  ]);
  offer(
    "#planning-rules",
    ["limit", "timer", "currency", "stake"].flatMap((wanted) => known.filter(({ name }) => name === wanted)),
    { ...rules.stud, timer: rules.stud?.timer ?? USUAL_TIMER },
  );
  offer("#planning-length", [
    own("minutes", _("Minutes to play"), { default: 120, least: 10, most: 1440 }),
    own("stack", _("Chips to start with"), { default: 2000 }),
    own("entry_until", _("Late entries and rebuys until the end of level"), { least: 1, most: 60 }),
  ]);
  mark(form, { hidden: false });
  suggestAgain();
}

form.addEventListener("change", suggestAgain);
form.addEventListener("input", clearComplaint);
form.addEventListener("submit", () => {
  clearComplaint();
  attempt(find("#set-up"), setUp, complain).catch(complain);
});
payouts.oninput = () => (ownPayouts = !!payouts.value.trim());
find("#add-level").onclick = levels.add;
find("#everybody").onclick = () => {
  for (const box of boxes()) box.checked = true;
  clearComplaint();
  suggestAgain();
};
suggest.onclick = () => {
  mark(suggest, { hidden: true });
  clearComplaint();
  suggestAgain();
};

recallClub(club)
  .then(async (recalled) => {
    token = recalled;
    mark(find("#to-the-club"), { href: clubAddress(club) });
    const [view, offered] = await Promise.all([api(`api/clubs/${club}`, { token }), api("api/games")]);
    if (view.me?.organiser) draw(view, offered);
    else location.replace(clubAddress(club));
  })
  .catch(complain);
