// The board: it draws a view, offers what the view allows, and calls back. It knows no rule.

import { arrange, element, mark } from "../page/dom.js";
import { _ } from "../page/i18n.js";
import { createBar } from "./bar/bar.js";
import { createClock } from "./bar/clock.js";
import { createFit } from "./layouts/fit.js";
import { arrive } from "./cloth/motion.js";
import { createNote } from "./bar/note.js";
import { question } from "./bar/question.js";
import { createReading, eventsSoFar } from "./results/reading.js";
import { asPlayed, can, isLearning, ownSeat, ownTurn } from "./scene.js";
import { actionTaken, createSender, moveMade } from "./bar/sending.js";
import { createVoice, markTitle, prepareSound, ring, soundKnock } from "./turn-alerts.js";
import { createTable } from "./cloth/table.js";
import { createTools } from "./cloth/hand-tools.js";

/** @import {Question} from "./bar/bar.js" */
/** @import {Drawing} from "./drawings.js" */
/** @import {EventView} from "#views" */
/** @import {Scene} from "./scene.js" */

/**
 * The promises reject with an error whose message is fit to show.
 * @typedef {object} Wiring
 * @property {"play" | "tv" | "replay"} mode
 * @property {(turn: number, move: string) => Promise<unknown>} [move]
 * @property {(action: string, fields?: Record<string, unknown>) => Promise<unknown>} [act]
 * @property {(path: string) => Promise<any>} [get]
 * @property {(what: "ledger" | "review" | "changing") => void} [open]
 * @property {() => void} [readOn] Called as the reader gets further with a result.
 * @property {() => void} [moveOn] Called when the reader is done with the end of a game.
 * @property {(usual: Question, scene: Scene, alarm: string | null) => Question} [reword] Has the last word on what the bar asks.
 */

/** By game, or "plain" for any other. Each enters itself as it loads. @type {Record<string, (table: import("./drawings.js").Table) => Drawing>} */
export const DRAWINGS = {};

/** Settled once a board can be laid out. */
export const containersReady = CSS.supports("container-type", "size")
  ? Promise.resolve()
  : import("../page/fallbacks/containers.js").then(({ standIn }) => standIn());

/**
 * @param {HTMLElement} root An element of definite size, which the board fills.
 * @param {Wiring} wiring
 */
export function createBoard(root, { mode, move, act, get, open, readOn, moveOn, reword }) {
  const playing = mode === "play";
  const layout = element("div", { class: "board-layout" });
  const node = element("div", { class: "board", "data-mode": mode }, layout);
  const voice = createVoice();
  const reading = createReading(mode, () => {
    draw();
    readOn?.();
  });
  const clock = createClock(node, hurry);
  const bar = createBar(clock.node, (text) => note.warn(text));
  const note = createNote(get, bar.prompt);
  const sender = createSender(note, draw);
  const tools = createTools({ resort, advise: note.advise, reopen: reading.reopen });
  const table = createTable(playing ? tools : null, voice.say);
  layout.append(table.node, ...(mode === "replay" ? [] : [bar.node, note.node, voice.node]));
  arrange(root, [node]);
  const fit = createFit(layout, table.node);
  const fitAfresh = () => fit(true);
  new ResizeObserver(fitAfresh).observe(node);
  node.addEventListener("restyled", fitAfresh);
  table.node.addEventListener("click", () => reading.now()?.told === false && reading.skip(), { capture: true });
  if (mode !== "replay") prepareSound();

  /** @type {Scene | undefined} */
  let scene;
  /** @type {Drawing} */
  let drawing;
  /** @type {EventView[]} Events whose motion is still to be shown. */
  let unseen = [];
  /** @type {number | undefined} */
  let rungFor;
  let heard = "";
  let online = true;

  /** @param {string} chosen */
  async function play(chosen) {
    if (!scene) return false;
    const turn = (rungFor = scene.turn ?? 0);
    return sender.send(() => move?.(turn, chosen), moveMade(scene));
  }

  function hurry() {
    if (!playing || !scene || !(ownTurn(scene) || scene.since?.yourTurn)) return;
    voice.say(_("Your time is nearly up."));
    ring();
  }

  function resort() {
    const { row } = table.seats[scene?.you ?? 0];
    const lay = row
      .cards()
      .map((card) => ({ code: card.getAttribute("code") ?? "", slot: card.parentElement }));
    draw();
    for (const { code, slot } of lay) arrive(row.find(code), slot ?? undefined);
  }

  /**
   * Tell a reader who cannot see the prompt, or is not looking.
   * @param {Question} asked
   * @param {number | undefined} turn
   */
  function signal({ topic, title, detail, urgent, controls }, turn) {
    markTitle(!!urgent);
    if (urgent && rungFor !== turn) ring();
    if (urgent) rungFor = turn;
    const news = urgent || controls.some(({ tone }) => tone) || scene?.paused ? topic + title : "";
    if (news && news !== heard) voice.say(title, detail);
    heard = news;
  }

  function draw() {
    if (!scene) return;
    const focused = node.contains(document.activeElement) ? document.activeElement : null;
    const read = reading.now();
    const mayMove =
      playing && !scene.paused && !read?.behind && read?.told !== false && !can(scene, "return");
    drawing.draw(scene, mayMove);
    const usual = question({
      scene,
      drawing,
      reading,
      act: (action, fields) => sender.send(() => act?.(action, fields), actionTaken(action)),
      open: (what) => open?.(what),
      moveOn: () => moveOn?.(),
    });
    const asked = reword?.(usual, scene, drawing.alarm(scene)) ?? usual;
    const learning = playing && isLearning(scene);
    mark(node, {
      "data-drawing": drawing.kind,
      "data-limit": scene.limit,
      "data-urgent": !!asked.urgent,
      "data-turning": read?.told === false,
    });
    const showdown = read && read.turned >= 0 && read.result.hands.length;
    const inPlay = !scene.finished && !showdown && !!ownSeat(scene)?.dealt_in;
    tools.draw({
      inPlay,
      learning,
      mayHint: can(scene, "hint") && online,
      mayReopen: reading.mayReopen(),
    });
    mark(node, { "data-tools": playing ? tools.extras() : null });
    bar.ask(playing ? asked : { ...asked, controls: [], extra: undefined }, online && !sender.busy());
    table.draw(read ? asPlayed(scene, read.result) : scene, drawing, read);
    note.follow(scene.turn, learning ? asked.lesson : undefined);

    if (!read || read.result.hand === scene.hand) {
      const { hand } = scene;
      const reached = read?.told === false ? eventsSoFar(scene.events, read).at(-1)?.id : undefined;
      const due = unseen.filter(({ id }) => id <= (reached ?? Infinity));
      unseen = unseen.slice(due.length);
      drawing.animate(
        due.filter((event) => event.hand === hand),
        scene,
      );
    }
    if (playing) signal(asked, scene.turn);
    // Never onto a button: a second press of Enter must not become a move.
    if (focused instanceof HTMLElement && !focused.offsetParent)
      bar.prompt.focus({ preventScroll: true });
    fit();
  }

  /**
   * @param {Scene} now
   * @param {Scene} before
   */
  function tellNews(now, before) {
    const last = before.events.at(-1)?.id ?? -1;
    const fresh = now.events.filter(({ id }) => id > last);
    unseen.push(...fresh);
    voice.say(...fresh.map(({ text }) => text));
    if (mode !== "replay" && fresh.some(({ kind }) => kind === "knock")) soundKnock();
    const lastLine = before.chat?.at(-1)?.id ?? -1;
    for (const { id, kind, person, text } of now.chat ?? []) {
      if (id <= lastLine || kind === "notice") continue;
      table.seats[now.seats.findIndex((seat) => seat.person === person)]?.say(text, kind);
    }
  }

  return {
    reading: reading.now,

    /** @param {Scene} view */
    update(view) {
      if (view.game !== scene?.game) {
        const { cloth, verdict, seats } = table;
        const make = DRAWINGS[view.game] ?? DRAWINGS.plain;
        drawing = make({ cloth, verdict, seats, play, redraw: draw, focus: bar.focus });
      }
      if (scene) tellNews(view, scene);
      // A page that opens on a fresh deal sees it dealt; one that opens later sees things as they lie.
      else if (view.events.at(-1)?.kind === "deal" && (view.round ?? 1) === 1) unseen = view.events;
      scene = view;
      sender.follow(view);
      reading.follow(view);
      clock.follow(view);
      draw();
    },

    /** @param {boolean} connected */
    setOnline(connected) {
      if (online === connected) return;
      online = connected;
      draw();
    },
  };
}
