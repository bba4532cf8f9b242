// The judge's page. It gathers cards and shows the server's answer; it knows no rule.

import { api, ApiError } from "../page/api.js";
import { cardName } from "../page/card.js";
import { element, find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { mark, refill, setText } from "../page/nodes.js";
import { HAND_SIZE, handRow } from "./hands.js";
import { keep, restore } from "./keeping.js";
import { layKeys } from "./keys.js";

/**
 * @typedef {object} Answer
 * @property {{cards: string[], stands_for: string[], name: string}[]} hands
 * @property {number[]} holders
 * @property {string} verdict
 * @property {string | null} wild
 * @property {string} wild_name
 */

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);

const form = find("#question", HTMLFormElement);
const deck = find("[name=deck]", HTMLSelectElement);
const list = part("hands");
const pad = part("pad");
const [fewest, most] = [Number(list.dataset.fewest), Number(list.dataset.most)];
const everyCard = deck.options[0].dataset.cards?.split(" ") ?? [];

/** No hand here is empty. @type {string[][]} */
let hands = restore(form, everyCard);
/** @type {string[][][]} */
const earlier = [];
/** @type {Answer | null} */
let answer = null;
let asked = 0;

const deckCards = () => deck.selectedOptions[0].dataset.cards?.split(" ") ?? [];
const lowest = () => new FormData(form).get("aim") === "lowest";

/** The hand that the next card joins: the first that is short, else a new one. */
function filling() {
  const short = hands.findIndex((hand) => hand.length < HAND_SIZE);
  return short < 0 ? hands.length : short;
}

/** @param {string[][]} next */
function change(next) {
  earlier.push(hands);
  hands = next.filter((hand) => hand.length);
  return judge();
}

/** @param {string} code */
function lay(code) {
  const place = filling();
  const next = [...hands];
  next[place] = [...(hands[place] ?? []), code];
  const values = { number: place + 1, card: cardName(code), count: next[place].length };
  setText(part("progress"), _("Player {number}: {card}, {count} of 5", values));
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
  const next = part("problem").textContent ? part("outcome") : list.children[filling()];
  const current = answer ? part("verdict") : next;
  current?.scrollIntoView({ block: "nearest" });
}

async function judge() {
  const ticket = ++asked;
  keep(form, hands);
  answer = null;
  setText(part("problem"), "");
  mark(part("retry"), { hidden: true });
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
  };
  try {
    const fresh = await api("/api/judge", { body });
    if (ticket !== asked) return;
    answer = fresh;
    draw();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (ticket !== asked) return;
    setText(part("problem"), error.message);
    mark(part("retry"), { hidden: error.status === 422 });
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
    number: place + 1,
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
  refill(part("verdict"), [
    answer && element("p", {}, answer.verdict),
    answer && element("small", {}, answer.wild_name),
  ]);
  const [inDeck, used] = [deckCards(), hands.flat()];
  offer((code) => filling() < most && inDeck.includes(code) && !used.includes(code));
  mark(part("undo"), { "aria-disabled": earlier.length === 0 });
  mark(part("again"), { hidden: hands.length === 0 });
  mark(part("more"), { hidden: !pad.hidden });
  mark(document.documentElement, { "data-pad": !pad.hidden });
}

const offer = layKeys(part("keys"), part("suits"), everyCard, lay);

form.addEventListener("change", judge);
part("retry").addEventListener("click", () => judge().then(follow));
part("again").addEventListener("click", () => reopen([]));
part("undo").addEventListener("click", () => {
  hands = earlier.pop() ?? hands;
  judge().then(follow);
});
part("done").addEventListener("click", () => {
  mark(pad, { hidden: true });
  draw();
  part("more").focus();
});
part("more").addEventListener("click", () => {
  showPad();
  draw();
  follow();
});
judge().then(() => hands.length && follow());
