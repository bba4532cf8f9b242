// What this browser keeps of a finished game: its review, and its result if it was against bots alone.

import { toast } from "../../page/controls/toasts.js";
import { _ } from "../../page/i18n.js";
import { afterGame, earnedLevel, keepLadder, ladderIn, RUNGS } from "../../page/storage/bot-levels.js";
import { can, onView, session, table } from "../session.js";
import { awaitReview, catchUp } from "../../progress/reviews.js";

/** @import {GameView, TableView} from "#views" */

let noted = "";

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
  const id = `${table} ${view.last_game?.number}`;
  const own = view.last_game?.standings.find(({ person }) => person === view.me?.person);
  if (id === noted || !own) return;
  noted = id;
  catchUp(table, session.token);
  const level = levelFaced(view);
  const before = ladderIn(name);
  // In the lobby, the game and the company may have changed since.
  if (!level || view.phase === "lobby" || before.results.some((result) => result.id === id)) return;
  const after = afterGame(before, { id, level, won: own.won });
  keepLadder(name, after);
  if (own.won && level === after.level && bots.includes(earnedLevel(after) ?? "")) {
    toast(_("You have earned the next level of bots. It waits for you on the front page."));
  }
  if (!view.options.learning || !can("review")) return;
  awaitReview(table, own.person);
  catchUp(table, session.token);
}

onView(noteResult);
