// A tournament at a glance, on its own page, on a TV, or in a dialog at one of its tables.

import { prepareSound, soundLevel } from "../board/turn-alerts.js";
import { find, mark, refill, setText } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { createControls } from "./controls.js";
import { createKnockouts } from "./knockouts.js";
import { follow } from "./polling.js";
import { levelRows, moveRows, playerRows, prizeRows, seatingRows, tableRows } from "./lists.js";
import { blindsOf, entryWords, headline, ownWords, theField, timeLeft, whatIsNext } from "./words.js";

/** @import {ApiError} from "../page/server/api.js" */
/** @import {TournamentView} from "#views" */

const TICK_MS = 250;
// A level that began while nobody was looking is no news.
const NEWS_MS = 15_000;
const FLASH_MS = 4_000;
const FEW_TABLES = 4;

/**
 * @param {object} wiring
 * @param {Parameters<typeof follow>[0]} wiring.source
 * @param {(table: string, tournament: TournamentView) => string | null} wiring.address
 * @param {(tournament: TournamentView) => void} [wiring.heard]
 * @param {(trouble: ApiError) => void} [wiring.troubled]
 */
export function createPanel({ source, address, heard, troubled }) {
  /** @type {TournamentView} */
  let latest;
  let heardAt = 0;
  let ranOut = false;
  const { ask, act } = follow(source, hear, (trouble) => {
    setText(find("#tournament-trouble"), trouble?.message ?? "");
    if (trouble) troubled?.(trouble);
  });
  const controls = createControls(() => latest, act);
  const knockouts = createKnockouts(act, draw);

  function tick() {
    if (!latest) return;
    const { clock, finished } = latest;
    const age = (performance.now() - heardAt) / 1000;
    setText(find("#tournament-time"), finished ? "" : timeLeft(clock, age));
    if (ranOut || !clock.running || age < (clock.seconds_left ?? Infinity)) return;
    ranOut = true;
    ask();
  }

  function markNewLevel() {
    soundLevel();
    mark(find("#tournament-panel"), { "data-new-level": true });
    setTimeout(() => mark(find("#tournament-panel"), { "data-new-level": null }), FLASH_MS);
  }

  /** @param {TournamentView} tournament */
  function hear(tournament) {
    const [before, since] = [latest, performance.now() - heardAt];
    [latest, heardAt, ranOut] = [tournament, performance.now(), false];
    if (before && tournament.clock.index > before.clock.index && since < NEWS_MS) markNewLevel();
    draw();
    heard?.(tournament);
  }

  function draw() {
    const tournament = latest;
    const { stage, clock, finished, me, players } = tournament;
    const seating = players.some(({ seat }) => seat);
    const blinds = _("Blinds {blinds}", { blinds: blindsOf(clock) });
    mark(find("#tournament-panel"), { hidden: false, "data-stage": stage, "data-seating": seating });
    setText(find("#tournament-headline"), headline(tournament));
    setText(find("#tournament-blinds"), finished ? "" : blinds);
    setText(find("#tournament-next"), finished ? "" : whatIsNext(clock));
    setText(find("#tournament-field"), theField(tournament));
    setText(find("#tournament-entry"), entryWords(tournament));
    setText(find("#tournament-own"), ownWords(tournament));
    const lists = {
      "tournament-foot": knockouts.foot(tournament),
      "tournament-moves": moveRows(tournament),
      "tournament-controls": controls.general(tournament),
      "tournament-seating": seating ? seatingRows(tournament, (each, ...parts) => knockouts.plate(tournament, each, parts)) : [],
      "tournament-players": playerRows(tournament, (each) => controls.about(tournament, each)),
      "tournament-tables": seating ? [] : tableRows(tournament, (table) => address(table, tournament)),
      "tournament-prizes": finished || !tournament.stake ? [] : prizeRows(tournament),
      "tournament-levels": finished ? [] : levelRows(tournament),
    };
    for (const [name, rows] of Object.entries(lists)) {
      refill(find(`#${name}`), rows);
      mark(find(`#${name}`).closest("[data-if-any]") ?? find(`#${name}`), { hidden: !rows.some(Boolean) });
    }
    mark(find("#tournament-seating"), { "data-many": tournament.tables.length > FEW_TABLES });
    refill(find("#tournament-latecomers"), controls.latecomers(tournament));
    mark(find("#tournament-entering"), { hidden: !(me?.organiser && tournament.entry_open) });
    tick();
  }

  prepareSound();
  setInterval(tick, TICK_MS);
  return { ask, askAndAct: controls.askAndAct };
}
