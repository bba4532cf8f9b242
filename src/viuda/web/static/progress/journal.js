// What a player's decisions in one game have cost, game after game, and which to practise.

import { read, write } from "../page/storage/storage.js";

/** @import {DecisionView} from "#views" */

/**
 * Costs are in chips, or in big blinds where there are any.
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} at
 * @property {number} decisions
 * @property {number} cost
 * @property {Record<string, {count: number, cost: number}>} habits
 */

/** @typedef {{table: string, hand: number, step: number}} Mistake */
/** @typedef {{games: Entry[], mistakes: Mistake[]}} Journal Each has the oldest first. */

const MOST_GAMES = 200;
const MOST_MISTAKES = 20;
const MISTAKES_A_GAME = 3;
export const RECENT_GAMES = 20;

/**
 * The habit behind a mistake, by the verb that was played and then the best one's.
 * @type {Record<string, Record<string, string>>}
 */
const HABITS = {
  knock: { pass: "hasty", other: "content" },
  pass: { knock: "late", other: "content" },
  take: { swap: "wholesale", other: "gambling" },
  swap: { swap: "wrong-card", take: "piecemeal", other: "late" },
  f: { other: "timid" },
  cc: { f: "loose", other: "passive" },
  cbr: { cbr: "sizing", other: "pushy" },
};

/** @param {string} move */
const verb = (move) => move.split(" ")[0];

/** @param {Pick<DecisionView, "move" | "best">} decision */
const habitOf = ({ move, best }) => HABITS[verb(move)]?.[verb(best)] ?? HABITS[verb(move)]?.other;

/** @param {DecisionView} decision */
const costOf = ({ cost, big_blind }) => cost / (big_blind ?? 1);

/** @param {{cost: number}[]} some */
const total = (some) => some.reduce((sum, { cost }) => sum + cost, 0);

/**
 * What was stored, less anything in it that makes no sense.
 * @param {string | null} stored
 * @returns {Journal}
 */
export function readJournal(stored) {
  try {
    const { games, mistakes } = JSON.parse(stored ?? "");
    return {
      games: games.filter((/** @type {Entry} */ one) => one?.decisions > 0 && one.cost >= 0 && one.at > 0 && one.habits),
      mistakes: mistakes.filter((/** @type {Mistake} */ one) => typeof one?.table === "string"),
    };
  } catch {
    return { games: [], mistakes: [] };
  }
}

/**
 * A game is entered once, however often it is reviewed.
 * @param {Journal} journal
 * @param {{id: string, at: number, table: string}} game
 * @param {DecisionView[]} decisions
 * @returns {Journal}
 */
export function afterReview(journal, { id, at, table }, decisions) {
  const judged = decisions.filter(({ value }) => value !== null).map((one) => ({ ...one, cost: costOf(one) }));
  if (!judged.length || journal.games.some((game) => game.id === id)) return journal;
  const mistakes = judged.filter(({ mistake }) => mistake).sort((one, other) => other.cost - one.cost);
  /** @type {Entry["habits"]} */
  const habits = {};
  for (const habit of new Set(mistakes.flatMap((one) => habitOf(one) ?? []))) {
    const alike = mistakes.filter((one) => habitOf(one) === habit);
    habits[habit] = { count: alike.length, cost: total(alike) };
  }
  const toPractise = mistakes.slice(0, MISTAKES_A_GAME).map(({ hand, step }) => ({ table, hand, step }));
  return {
    games: [...journal.games, { id, at, decisions: judged.length, cost: total(judged), habits }].slice(-MOST_GAMES),
    mistakes: [...journal.mistakes, ...toPractise].slice(-MOST_MISTAKES),
  };
}

/**
 * A mistake that is put right is done with. Any other goes to the back of the line.
 * @param {Journal} journal
 * @param {Mistake} tried
 * @param {boolean} done
 * @returns {Journal}
 */
export function afterRetry(journal, tried, done) {
  const others = journal.mistakes.filter(
    ({ table, hand, step }) => table !== tried.table || hand !== tried.hand || step !== tried.step,
  );
  return { ...journal, mistakes: done ? others : [...others, tried] };
}

/** What ten decisions cost in these games, on average. @param {Entry[]} games */
export const costOfTen = (games) => (10 * total(games)) / games.reduce((sum, { decisions }) => sum + decisions, 0);

/** The three that have cost most of late. @param {Journal} journal */
export function costliestHabits({ games }) {
  const recent = games.slice(-RECENT_GAMES);
  return [...new Set(recent.flatMap(({ habits }) => Object.keys(habits)))]
    .map((habit) => {
      const times = recent.flatMap(({ habits }) => habits[habit] ?? []);
      return { habit, count: times.reduce((sum, { count }) => sum + count, 0), cost: total(times) };
    })
    .sort((one, other) => other.cost - one.cost)
    .slice(0, 3);
}

/** It is read afresh each time, since another tab may add to it. @param {string} game */
export const journalOf = (game) => readJournal(read(`viuda:progress:${game}`));

/**
 * @param {string} game
 * @param {Journal} journal
 */
export const keepJournal = (game, journal) => write(`viuda:progress:${game}`, JSON.stringify(journal));
