// What this browser keeps of a finished game: its review, and its result if it was against bots alone.

import { toast } from "../../page/controls/toasts.js";
import { _ } from "../../page/i18n.js";
import { afterGame, earnedLevel, RUNGS } from "../../page/ladder.js";
import { ApiError } from "../../page/server/api.js";
import { keepLadder, ladderIn } from "../../page/storage/ladders.js";
import { afterReview } from "../../progress/journal.js";
import { journalOf, keepJournal } from "../../progress/storage.js";
import { can, get, inLook, onView, session } from "../session.js";

/** @import {GameView, Review, TableView} from "#views" */

const COACH_RETRY_MS = 10_000;

/** @type {{id: string, review: Promise<Review>} | undefined} The request under way. */
let asking;
let noted = "";

/** @param {TableView | null} view */
const lastGame = (view) => `${view?.table} ${view?.last_game?.number}`;

/** The review of the reader's last game, which goes into their journal. */
export function reviewed() {
  const id = lastGame(session.view);
  if (asking?.id !== id) asking = { id, review: fetchReview().finally(() => (asking = undefined)) };
  return asking.review;
}

async function fetchReview() {
  /** @type {Review} */
  const review = await get("review");
  const { game, first_hand, decisions } = review;
  const table = session.view?.table ?? "";
  const entry = { id: `${table} ${first_hand}`, at: Date.now(), table };
  // Behind a curtain the browser is several people's.
  if (game && !inLook) keepJournal(game, afterReview(journalOf(game), entry, decisions));
  return review;
}

/**
 * The level of the weakest bot, if all the reader's opponents are bots.
 * @param {TableView} view
 */
function levelFaced({ seats, you }) {
  const others = seats.filter(({ person }, seat) => person !== null && seat !== you);
  if (you === null || !others.every(({ bot }) => RUNGS.includes(bot ?? ""))) return undefined;
  return RUNGS.find((rung) => others.some(({ bot }) => bot === rung));
}

/**
 * @param {TableView} view
 * @param {GameView} game
 */
function noteResult(view, { name, bots }) {
  const id = lastGame(view);
  const own = view.last_game?.standings.find(({ person }) => person === view.me?.person);
  if (id === noted || !own) return;
  noted = id;
  const level = levelFaced(view);
  const before = ladderIn(name);
  // In the lobby, the game and the company may have changed since.
  if (!level || view.phase === "lobby" || before.results.some((result) => result.id === id)) return;
  const after = afterGame(before, { id, level, won: own.won });
  keepLadder(name, after);
  if (own.won && level === after.level && bots.includes(earnedLevel(after) ?? "")) {
    toast(_("You have earned the next level of bots. It waits for you on the front page."));
  }
  if (view.options.learning && can("review")) reviewQuietly();
}

/** Nobody asked for it, so nobody need hear of a refusal. */
function reviewQuietly() {
  reviewed().catch((problem) => {
    if (!(problem instanceof ApiError)) throw problem;
    if (problem.code === "coach_not_ready") setTimeout(reviewQuietly, COACH_RETRY_MS);
  });
}

onView(noteResult);
