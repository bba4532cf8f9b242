// A note laid over the table: a lesson, the coach's advice, or what went wrong.

import { element, icon, iconButton, mark, refill } from "../../page/dom.js";
import { _ } from "../../page/i18n.js";
import { withCards } from "../../page/cards/card.js";

/** @import {Question} from "./bar.js" */
/** @import {Wiring} from "../board.js" */
/** @typedef {{text: string, reason: string, as_good: boolean}} Advice */

const PROBLEM_MS = 8000;
const COACH_RETRY_MS = 1500;
const COACH_TRIES = 400;

/**
 * @param {Wiring["get"]} get
 * @param {HTMLElement} prompt Takes the focus from a note that is closed.
 */
export function createNote(get, prompt) {
  const words = element("div", { class: "note-words", role: "status" });
  const close = iconButton("close", _("Close the note"), { onclick: clear });
  const node = element("div", { class: "board-note panel" }, icon("hint"), words, close);

  /** @type {Set<string>} */
  const taught = new Set();
  /** @type {number | undefined} */
  let turn;
  /** Counts the notes, so that advice which comes late cannot replace a newer one. */
  let shown = 0;
  let timer = 0;

  /**
   * @param {"lesson" | "advice" | "problem"} kind
   * @param {Node | string} content
   */
  function show(kind, content) {
    clearTimeout(timer);
    mark(node, { "data-kind": kind });
    refill(words, [content]);
    return ++shown;
  }

  function clear() {
    if (document.activeElement === close) prompt.focus();
    clearTimeout(timer);
    mark(node, { "data-kind": null });
    refill(words, []);
    shown++;
  }

  /** @param {unknown} problem */
  function warn(problem) {
    show("problem", problem instanceof Error ? problem.message : String(problem));
    timer = setTimeout(clear, PROBLEM_MS);
  }

  /** @param {string} text */
  const tellOfTheWait = (text) => show("advice", element("p", { class: "advice-wait" }, text));

  function stopShortOfTheWidow() {
    const faceUp = node.parentElement?.querySelector('.widow playing-card:not([code="??"])');
    const room = faceUp ? faceUp.getBoundingClientRect().top - words.getBoundingClientRect().top : 0;
    node.style.setProperty("--room", room > 0 ? `${room}px` : null);
  }

  async function advise(tries = COACH_TRIES) {
    const waiting = tries === COACH_TRIES ? tellOfTheWait(_("The coach is thinking…")) : shown;
    try {
      /** @type {{turn: number, advice: Advice[]}} */
      const hint = await get?.("hint");
      if (waiting !== shown || hint.turn !== turn) return;
      show("advice", adviceList(hint.advice));
      stopShortOfTheWidow();
    } catch (problem) {
      if (waiting !== shown) return;
      const starting = Object(problem).code === "coach_not_ready";
      if (!starting || tries <= 1) return warn(problem);
      tellOfTheWait(Object(problem).message);
      timer = setTimeout(advise, COACH_RETRY_MS, tries - 1);
    }
  }

  return {
    node,
    warn,
    clear,
    advise: () => advise(),

    /**
     * @param {number | undefined} now The turn.
     * @param {Question["lesson"]} lesson
     */
    follow(now, lesson) {
      // A refusal is often about the very change that brings the next turn.
      if (now !== turn && node.dataset.kind !== "problem") clear();
      turn = now;
      if (!lesson || taught.has(lesson.kind)) return;
      taught.add(lesson.kind);
      show("lesson", lesson.text);
    },
  };
}

/** @param {Advice[]} advice The best first. */
function adviceList(advice) {
  let withheld = false;
  const lines = advice.map(({ text, reason, as_good }, place) => {
    const asGood = place > 0 && as_good;
    // A fold and a call have one reason, the price, which is said once.
    const said = advice.slice(0, place).some((before) => before.reason.endsWith(reason));
    const why =
      !asGood && !said && element("p", { class: "reason", hidden: place > 0 }, ...withCards(reason));
    if (why && place > 0) withheld = true;
    const badge = asGood && element("span", { class: "badge" }, _("As good"));
    return element("li", {}, element("p", { class: "figure" }, ...withCards(text), " ", badge), why);
  });
  if (withheld) {
    const more = element("button", { class: "button quiet", onclick: showReasons }, _("Why not?"));
    lines[lines.length - 1].prepend(more);
  }
  return element("ol", { class: "advice", tabindex: 0 }, ...lines);
}

/** @param {Event} click */
function showReasons({ currentTarget }) {
  const more = /** @type {HTMLElement} */ (currentTarget);
  const advice = more.closest("ol");
  for (const why of advice?.querySelectorAll(".reason") ?? []) mark(why, { hidden: false });
  advice?.focus();
  mark(more, { hidden: true });
}
