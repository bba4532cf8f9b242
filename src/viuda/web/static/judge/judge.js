// The judge's page. It gathers cards and shows the server's answer; it knows no rule.

import { api, ApiError } from "../page/server/api.js";
import { cardName, isJoker } from "../page/cards/card.js";
import { element, find, mark, refill, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { backToTheTable, disputeName, entryFor, fetchDispute } from "./dispute.js";
import { HAND_SIZE, handRow } from "./hands.js";
import { keep, restore } from "./storage.js";
import { layKeys } from "./keys.js";

/**
 * @typedef {object} Answer
 * @property {{cards: string[], stands_for: string[], name: string}[]} hands
 * @property {number[]} holders
 * @property {string} verdict
 * @property {string | null} wild
 * @property {string} wild_name
 */

const form = find("#question", HTMLFormElement);
const deck = find("[name=deck]", HTMLSelectElement);
const list = find("#hands");
const pad = find("#pad");
let [fewest, most] = [Number(list.dataset.fewest), Number(list.dataset.most)];
const everyCard = deck.options[0].dataset.cards?.split(" ") ?? [];

/** @type {import("./dispute.js").Dispute | null} */
let dispute = null;

/**
 * A hand that is emptied goes, unless its place says whose it is.
 * @param {string[][]} all
 */
const tidied = (all) => all.filter((hand) => hand.length || disputeName);

let hands = tidied(restore(form, everyCard));
/** @type {string[][][]} */
const earlier = [];
/** @type {Answer | null} */
let answer = null;
let asked = 0;

/** @param {string} code */
const played = (code) => !dispute || !isJoker(code) || Number(code[1]) <= dispute.jokers;
const deckCards = () => deck.selectedOptions[0].dataset.cards?.split(" ").filter(played) ?? [];
/** @param {number} place */
const nameAt = (place) => dispute?.names[place] ?? _("Player {number}", { number: place + 1 });
const entry = () => dispute && answer && entryFor(dispute, answer.holders, lowest());
const lowest = () => new FormData(form).get("aim") === "lowest";

/** The hand that the next card joins: the first that is short, else a new one. */
function filling() {
  const short = hands.findIndex((hand) => hand.length < HAND_SIZE);
  return short < 0 ? hands.length : short;
}

/** @param {string[][]} next */
function change(next) {
  earlier.push(hands);
  hands = tidied(next);
  return judge();
}

/** @param {string} code */
function lay(code) {
  const place = filling();
  const next = [...hands];
  next[place] = [...(hands[place] ?? []), code];
  const values = { name: nameAt(place), card: cardName(code), count: next[place].length };
  setText(find("#progress"), _("{name}: {card}, {count} of 5", values));
  change(next).then(follow);
  follow();
}

/** @param {string[][]} next */
function reopen(next) {
  showPad();
  change(next);
  follow();
}

/** @param {string} code */
function takeBack(code) {
  reopen(hands.map((hand) => hand.filter((other) => other !== code)));
}

function showPad() {
  mark(pad, { hidden: false });
  find("[tabindex='0']", HTMLElement, pad).focus({ preventScroll: true });
}

/** Keep what matters now in sight above the deck. */
function follow() {
  const next = find("#problem").textContent ? find("#outcome") : list.children[filling()];
  const current = answer ? find(dispute ? "#outcome" : "#verdict") : next;
  current?.scrollIntoView({ block: "nearest" });
}

async function judge() {
  const ticket = ++asked;
  keep(form, hands);
  answer = null;
  setText(find("#problem"), "");
  mark(find("#retry"), { hidden: true });
  draw();
  if (hands.length < fewest || filling() < hands.length) return;
  const [by, value] = find("[name=wild]", HTMLSelectElement).value.split(" ");
  const body = {
    hands: hands.map((hand) => hand.join(" ")),
    wild: by === "rank" ? value : null,
    centre: by === "centre" ? Number(value) : null,
    deck: Number(deck.value),
    ace_low: !new FormData(form).has("ace_high"),
    lowest: lowest(),
    ...(dispute && { wild: dispute.wild, jokers: dispute.jokers, names: dispute.names }),
  };
  try {
    const fresh = await api("api/judge", { body });
    if (ticket !== asked) return;
    answer = fresh;
    draw();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (ticket !== asked) return;
    setText(find("#problem"), error.message);
    mark(find("#retry"), { hidden: error.status === 422 });
  }
}

/** @param {number} place */
function row(place) {
  const judged = answer?.hands[place];
  const next = !pad.hidden && place === filling();
  const prompt = place < fewest ? _("Tap their five cards") : _("Anyone else? Keep tapping");
  const title = lowest() ? _("Loses") : _("Wins");
  const singledOut = answer?.holders.includes(place) && answer.holders.length < hands.length;
  const drawing = {
    name: nameAt(place),
    cards: judged?.cards ?? hands[place] ?? [],
    filling: next,
    note: judged?.name ?? (next && !hands[place] ? prompt : undefined),
    title: singledOut ? title : undefined,
    standsFor: judged?.stands_for,
    wild: answer?.wild,
  };
  return handRow(drawing, takeBack);
}

function draw() {
  const rows = Math.max(fewest, hands.length, pad.hidden ? 0 : Math.min(filling() + 1, most));
  refill(list, Array.from({ length: rows }, (_row, place) => row(place)));
  refill(find("#verdict"), [
    answer && element("p", {}, answer.verdict),
    answer && element("small", {}, answer.wild_name),
  ]);
  const [inDeck, used] = [deckCards(), hands.flat()];
  offer((code) => filling() < most && inDeck.includes(code) && !used.includes(code));
  mark(find("#undo"), { "aria-disabled": earlier.length === 0 });
  mark(find("#enter"), { hidden: !entry() });
  setText(find("#enter"), entry()?.words ?? "");
  mark(find("#again"), { hidden: !hands.flat().length });
  mark(find("#more"), { hidden: !pad.hidden });
  mark(document.documentElement, { "data-pad": !pad.hidden });
}

const offer = layKeys(find("#keys"), find("#suits"), everyCard, lay);

form.addEventListener("change", judge);
find("#retry").addEventListener("click", () => judge().then(follow));
find("#again").addEventListener("click", () => reopen([]));
find("#undo").addEventListener("click", () => {
  hands = earlier.pop() ?? hands;
  judge().then(follow);
});
find("#done").addEventListener("click", () => {
  mark(pad, { hidden: true });
  draw();
  find("#more").focus();
});
find("#more").addEventListener("click", () => {
  showPad();
  draw();
  follow();
});

/** @param {() => Promise<unknown>} work */
async function withTheTable(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const stale = error.code === "stale_turn";
    setText(find("#problem"), stale ? _("Somebody else has just entered something.") : error.message);
    follow();
  }
}

find("#enter").addEventListener("click", () => {
  if (find("#enter").hasAttribute("aria-busy")) return;
  mark(find("#enter"), { "aria-busy": "true" });
  withTheTable(async () => {
    await entry()?.send();
    // Back must not lead to a verdict that has been entered.
    location.replace(backToTheTable());
  }).finally(() => mark(find("#enter"), { "aria-busy": null }));
});

async function takeUpTheDispute() {
  mark(find("#return"), { hidden: false, href: backToTheTable() });
  const found = await fetchDispute();
  if (found.stale || found.seats.length < fewest) return location.replace(backToTheTable());
  dispute = found;
  fewest = most = found.seats.length;
  mark(form, { "data-disputed": found.view.options.all_but_best_pay ? "either" : "lowest" });
  setText(find("#wilds"), found.text);
}

(disputeName ? withTheTable(takeUpTheDispute) : Promise.resolve()).then(async () => {
  if (disputeName && !dispute) return;
  await judge();
  if (hands.length) follow();
});
