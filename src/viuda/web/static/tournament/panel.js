// A tournament at a glance, on its own page, on a TV, or in a dialog at one of its tables.

import { find } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { mark, refill, setText } from "../page/nodes.js";
import { createControls } from "./controls.js";
import { follow } from "./polling.js";
import { levelRows, playerRows, prizeRows, tableRows } from "./lists.js";
import { blindsOf, headline, ownResult, theField, timeLeft, whatIsNext } from "./words.js";

/** @import {ApiError} from "../page/server/api.js" */
/** @import {TournamentView} from "#views" */

const TICK_MS = 250;

/** @param {string} name */
const part = (name) => find(`#${name}`, HTMLElement);

/**
 * @param {object} wiring
 * @param {Parameters<typeof follow>[0]} wiring.source
 * @param {(table: string, tournament: TournamentView) => string | null} wiring.address
 * @param {() => {member: number, name: string}[]} [wiring.members] Whom an organiser may enter.
 * @param {(tournament: TournamentView) => void} [wiring.heard]
 * @param {(trouble: ApiError) => void} [wiring.troubled]
 */
export function createPanel({ source, address, members, heard, troubled }) {
  /** @type {TournamentView} */
  let latest;
  let heardAt = 0;
  const { ask, act } = follow(source, draw, (trouble) => {
    setText(part("tournament-trouble"), trouble?.message ?? "");
    if (trouble) troubled?.(trouble);
  });
  const controls = createControls(() => latest, act);

  function tick() {
    const age = (performance.now() - heardAt) / 1000;
    if (latest) setText(part("tournament-time"), latest.finished ? "" : timeLeft(latest.clock, age));
  }

  /** @param {TournamentView} tournament */
  function draw(tournament) {
    [latest, heardAt] = [tournament, performance.now()];
    const { stage, clock, finished, me, players, currency } = tournament;
    const own = players.find(({ member }) => member === me?.member);
    const blinds = _("Blinds {blinds}", { blinds: blindsOf(clock) });
    mark(part("tournament-panel"), { hidden: false, "data-stage": stage });
    setText(part("tournament-headline"), headline(tournament));
    setText(part("tournament-blinds"), finished ? "" : blinds);
    setText(part("tournament-next"), finished ? "" : whatIsNext(clock));
    setText(part("tournament-field"), theField(tournament));
    setText(part("tournament-own"), own?.place && stage !== "called_off" ? ownResult(own, currency) : "");
    const lists = {
      "tournament-controls": controls.general(tournament),
      "tournament-players": playerRows(tournament, (each) => controls.about(tournament, each)),
      "tournament-latecomers": controls.latecomers(tournament, members?.() ?? []),
      "tournament-tables": tableRows(tournament, (table) => address(table, tournament)),
      "tournament-prizes": finished || !tournament.stake ? [] : prizeRows(tournament),
      "tournament-levels": finished ? [] : levelRows(tournament),
    };
    for (const [name, rows] of Object.entries(lists)) {
      refill(part(name), rows);
      mark(part(name).closest("[data-if-any]") ?? part(name), { hidden: !rows.some(Boolean) });
    }
    tick();
    heard?.(tournament);
  }

  setInterval(tick, TICK_MS);
  return { ask };
}
