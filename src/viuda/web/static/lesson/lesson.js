// A game's lesson on the real board: it waits at each tip, and the other players move by themselves.

import { containersReady, createBoard } from "../board/board.js";
import { openBotsTable } from "../front/bots-table.js";
import { find, mark } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { withBots } from "../practice/seats.js";
import { siteAddress } from "../page/server/transport.js";
import { markLearnt } from "../page/storage/identity.js";

/** @import {Control, Question} from "../board/bar/bar.js" */
/** @import {LessonDeal} from "#views" */

const BOT_MOVE_MS = 1400;
/** The button that makes a move, where it is not named for the move's verb. @type {Record<string, string>} */
const BUTTONS = { f: "fold", cc: "call", cbr: "raise" };

const game = find("#main").dataset.game ?? "";
const root = find(".lesson");
const showMe = find("#show-me");
/** @type {LessonDeal[]} */
const deals = JSON.parse(find("#deals").textContent ?? "");
const moments = deals.flatMap(({ moments, ...deal }) => moments.map((moment) => ({ ...deal, ...moment })));

/** @type {ReturnType<typeof createBoard>} */
let board;
let at = 0;
/** It moves on after a wrong move too, which puts the picked cards back. */
let turn = 0;
let slipped = false;
let leaving = false;

function draw() {
  const { step, result, tip, hand, clockwise } = moments[at];
  mark(root, { "data-slipped": slipped });
  mark(showMe, { disabled: !tip?.move });
  mark(find("#lesson-progress"), { value: at / (moments.length - 1) });
  const legal = tip?.move ? step.legal : [];
  const ending = result && { result, hand_over: step.to_act === null };
  board.update({ ...step, ...ending, seats: withBots(step), legal, hand, clockwise, turn: ++turn });
}

/** @param {number} next */
function goTo(next) {
  const { hand, tip } = moments[next];
  if (!board || hand !== moments[at].hand) {
    board = createBoard(root, { mode: "play", move: async (_turn, move) => answer(move), reword });
    // A reload, as for another language, comes back to this deal.
    history.replaceState(history.state, "", `#${hand}`);
  }
  at = next;
  slipped = false;
  draw();
  if (!tip) setTimeout(goTo, BOT_MOVE_MS, at + 1);
  if (at === moments.length - 1) markLearnt(game);
}

/** @param {string} move */
function answer(move) {
  if (move === moments[at].tip?.move) return goTo(at + 1);
  slipped = true;
  draw();
}

async function playNow() {
  leaving = true;
  draw();
  // Whatever stands in the way, such as a host key, the front page knows how to ask for.
  location.assign(await openBotsTable(game).catch(() => siteAddress(`#${game}-title`)));
  leaving = false;
}

/** @returns {Control[]} */
function waysOn() {
  if (at < moments.length - 1) {
    return [{ key: "onward", label: _("Continue"), tone: "primary", press: () => goTo(at + 1) }];
  }
  return [
    { key: "rules", label: _("Rules"), press: () => location.assign(siteAddress(`rules/${game}`)) },
    { key: "play", label: _("Play now"), tone: "primary", disabled: leaving, press: playNow },
  ];
}

/**
 * @param {Question} usual
 * @returns {Question}
 */
function reword(usual) {
  const { tip } = moments[at];
  if (board.reading()?.told === false) return usual;
  if (!tip) return { topic: "waiting", title: usual.title, controls: [] };
  const words = { topic: `tip ${turn}`, title: tip.title, detail: tip.text };
  if (!tip.move) return { ...words, controls: waysOn() };
  const [verb] = tip.move.split(" ");
  const wanted = BUTTONS[verb] ?? verb;
  /** @type {Control[]} */
  const controls = usual.controls.map((control) => ({
    ...control,
    confirm: undefined,
    tone: control.key === wanted ? "primary" : undefined,
  }));
  return { ...words, ...(slipped && { title: _("No harm done"), detail: tip.otherwise ?? "" }), controls };
}

showMe.onclick = () => moments[at].tip?.move && goTo(at + 1);
addEventListener("pageshow", ({ persisted }) => persisted && draw());
containersReady.finally(() => goTo(Math.max(0, moments.findIndex(({ hand }) => `#${hand}` === location.hash))));
