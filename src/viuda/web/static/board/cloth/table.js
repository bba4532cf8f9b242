// The cloth and all that lies on it.

import { arrange, element, icon, mark, setText } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { eventsSoFar } from "../results/reading.js";
import { seatNodes } from "./seat.js";
import { createVerdict, showdownLook } from "../results/showdown.js";
import { createWinner } from "../results/winner.js";
import { places, placesAt } from "../scene.js";

/** @import {Drawing} from "../drawings.js" */
/** @import {Reading} from "../results/reading.js" */
/** @import {SeatNodes} from "./seat.js" */
/** @import {createTools} from "./hand-tools.js" */
/** @import {Scene, Seat} from "../scene.js" */

const ROOMY_SEATS = 5;
const SEEN_ON_THE_TABLE = ["deal", "show", "draw"];

/**
 * @param {Scene} scene
 * @param {Reading | null} reading
 */
function stageOf(scene, reading) {
  const crowned = !scene.tournament || placesAt(scene).some(({ won }) => won);
  if (!reading) return scene.finished && crowned ? "winner" : "play";
  if (reading.turned < 0) return "play";
  return reading.result.hands.length ? "showdown" : "uncontested";
}

/** @param {Seat} seat */
function isReady({ awaited, dealt_in, bot, absent, stand_in, leaving, sitting_out, gone }) {
  return dealt_in && !(awaited || bot || absent || stand_in || leaving || sitting_out || gone);
}

/**
 * What has happened, for the ticker's two lines.
 * @param {Scene} scene
 * @param {Reading | null} reading
 */
function tickerLines({ events }, reading) {
  const shown = reading ? eventsSoFar(events.filter(({ hand }) => hand === reading.result.hand), reading) : events;
  const told = shown.filter(({ text }) => text);
  const moves = told.filter(({ kind }) => !SEEN_ON_THE_TABLE.includes(kind));
  return (moves.length ? moves : told).map(({ text }) => text);
}

/**
 * @param {ReturnType<typeof createTools> | null} tools
 * @param {(...lines: string[]) => void} say
 */
export function createTable(tools, say) {
  const cloth = element("div", { class: "cloth felt" });
  const [before, latest] = [element("p", { class: "ticker-before" }), element("p", { class: "ticker-latest" })];
  const ticker = element("div", { class: "ticker" }, before, latest);
  const verdict = createVerdict(say);
  const winner = createWinner(say);
  const pause = element("p", { class: "paused" }, icon("pause"), _("Paused"));
  const node = element("div", {
    class: "board-table",
    role: "group",
    "aria-label": _("The table"),
  });
  node.addEventListener("pointerdown", () => winner.node.hidden || winner.skip());
  /** @type {SeatNodes[]} */
  const seats = [];
  /** @type {Scene | undefined} */
  let beforeResult;

  /**
   * @param {Scene} scene
   * @param {Drawing} drawing
   * @param {Reading | null} reading
   */
  function drawSeats(scene, drawing, reading) {
    const placed = places(seats.length, scene.you ?? 0, scene.clockwise);
    const behind = !!reading && reading.result.hand !== scene.hand;
    const waiting =
      scene.seats.some(({ awaited }) => awaited) && !behind && reading?.told !== false;
    scene.seats.forEach((seat, number) => {
      const own = number === scene.you && !seat.gone;
      const inPlay = drawing.look(scene, number);
      if (own && tools) inPlay.faces = tools.order(inPlay.faces);
      const look = reading
        ? showdownLook(reading, scene, number, drawing, inPlay, beforeResult)
        : { ...inPlay, chips: seat.chips, handName: own ? scene.your_hand?.name : undefined };
      seats[number].draw(seat, {
        ...look,
        place: placed[number],
        stack: seat.gone ? new Text() : drawing.stack(look.chips, scene, number),
        own,
        acting: number === scene.to_act && !behind && reading?.told !== false,
        dealer: number === scene.dealer && !behind,
        ready: waiting && isReady(seat),
        helped: !!scene.helped?.some((person) => person === seat.person),
      });
    });
  }

  return {
    node,
    cloth,
    seats,
    verdict: verdict.node,

    /**
     * @param {Scene} scene
     * @param {Drawing} drawing
     * @param {Reading | null} reading
     */
    draw(scene, drawing, reading) {
      if (scene.result?.hand !== scene.hand) beforeResult = scene;
      seats.length = Math.min(seats.length, scene.seats.length);
      while (seats.length < scene.seats.length) seats.push(seatNodes(seats.length));

      const stage = stageOf(scene, reading);
      const sides = seats.length > ROOMY_SEATS ? "crowded" : "roomy";
      const alarm = stage === "play" && !!drawing.alarm(scene);
      mark(node, {
        "data-stage": stage,
        "data-sides": sides,
        "data-seats": seats.length,
        "data-alarm": alarm,
      });
      const hands = reading?.result.hands.length ?? 0;
      node.style.setProperty("--pairs", String(Math.ceil(hands / 2)));
      node.style.setProperty("--pots", String(reading?.result.pots.length ?? 0));
      mark(node, { "data-hands": hands <= 3 ? "few" : hands <= ROOMY_SEATS ? "some" : "many" });

      // In reading order: those who play after the reader, the middle, and the reader last.
      const bottom = scene.you ?? 0;
      const others = [...seats.slice(bottom + 1), ...seats.slice(0, bottom)].map(
        (seat) => seat.node,
      );
      const middle = [drawing.middle, verdict.node, winner.node, ticker, pause];
      arrange(node, [
        cloth,
        ...others,
        ...middle,
        seats[bottom].node,
        ...node.querySelectorAll(".flying"),
      ]);
      if (tools && scene.you === null) tools.node.remove();
      else if (tools && tools.node.parentNode !== seats[bottom].node)
        seats[bottom].node.append(tools.node);

      mark(drawing.middle, { hidden: stage !== "play" });
      mark(pause, { hidden: !scene.paused || stage !== "play" });
      drawSeats(scene, drawing, reading);
      const lines = tickerLines(scene, reading);
      setText(before, lines.at(-2) ?? "");
      setText(latest, lines.at(-1) ?? "");
      winner.draw(scene, stage === "winner");
      verdict.draw(reading, scene, drawing, seats);
    },
  };
}
