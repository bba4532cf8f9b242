// How the reader has done in one game's drills, and so what to ask next.

import { _, ngettext } from "../page/i18n.js";
import { read, write } from "../page/storage/storage.js";

/** @import {Position} from "#views" */

/** @typedef {Position & {topic: string, due: number}} Missed It comes back after answer `due`. */

/**
 * @typedef {object} Progress
 * @property {number} answered
 * @property {Record<string, {tried: number, recent: boolean[]}>} topics
 * @property {Missed[]} missed The oldest first.
 */

export const RECENT = 10;
const COMES_BACK_AFTER = 5;
const MOST_MISSED = 20;

/**
 * What was stored, less anything in it that makes no sense.
 * @param {string | null} stored
 * @returns {Progress}
 */
export function readProgress(stored) {
  /** @type {Progress} */
  const progress = { answered: 0, topics: {}, missed: [] };
  try {
    const { answered, topics, missed } = JSON.parse(stored ?? "");
    progress.answered = Number(answered) || 0;
    for (const [name, { tried, recent }] of Object.entries(topics)) {
      progress.topics[name] = { tried: Number(tried) || 0, recent: recent.slice(-RECENT).map(Boolean) };
    }
    progress.missed = missed.filter((/** @type {Missed} */ one) => Array.isArray(one?.moves));
  } catch {
    // Nothing is stored yet, or something else has written there.
  }
  return progress;
}

/**
 * @param {Progress} progress
 * @param {string} topic
 */
export function scoreIn(progress, topic) {
  const { tried = 0, recent = [] } = progress.topics[topic] ?? {};
  return { tried, recent, sound: recent.filter(Boolean).length };
}

/**
 * @param {Progress} progress
 * @param {Position} position
 * @returns {Progress}
 */
export function without(progress, { seed }) {
  return { ...progress, missed: progress.missed.filter((one) => one.seed !== seed) };
}

/**
 * A position that has come back is not scored again, since its answer was shown.
 * @param {Progress} progress
 * @param {string} topic
 * @param {Position} position
 * @param {boolean} sound
 * @returns {Progress}
 */
export function afterAnswer(progress, topic, position, sound) {
  const { missed } = without(progress, position);
  const fresh = missed.length === progress.missed.length;
  const answered = progress.answered + 1;
  const { tried, recent } = scoreIn(progress, topic);
  const score = { tried: tried + 1, recent: [...recent, sound].slice(-RECENT) };
  const again = sound ? [] : [{ ...position, topic, due: answered + COMES_BACK_AFTER }];
  return {
    answered,
    topics: fresh ? { ...progress.topics, [topic]: score } : progress.topics,
    missed: [...missed, ...again].slice(-MOST_MISSED),
  };
}

/**
 * A missed position that is due, or else a topic: the weaker, the likelier.
 * @param {Progress} progress
 * @param {string[]} topics
 * @param {number} luck From 0 up to 1.
 * @returns {{topic: string, missed?: Missed}}
 */
export function whatNext(progress, topics, luck) {
  const missed = progress.missed.find(
    ({ topic, due }) => topics.includes(topic) && due <= progress.answered,
  );
  if (missed) return { topic: missed.topic, missed };
  const weights = topics.map((topic) => {
    const { recent, sound } = scoreIn(progress, topic);
    return (recent.length - sound + 1) / (recent.length + 2);
  });
  let left = luck * weights.reduce((sum, weight) => sum + weight);
  return { topic: topics.find((_topic, at) => (left -= weights[at]) < 0) ?? topics[0] };
}

/** It is read afresh each time, since another tab may add to it. @param {string} game */
export const progressIn = (game) => readProgress(read(`viuda:drill:${game}`));

/**
 * @param {string} game
 * @param {Progress} progress
 */
export const keepProgress = (game, progress) => write(`viuda:drill:${game}`, JSON.stringify(progress));

/** @param {ReturnType<typeof scoreIn>} score */
export function scoreWords({ recent, sound }) {
  if (!recent.length) return _("Not tried yet");
  return ngettext("{sound} of {n} sound", "{sound} of the last {n} sound", recent.length, { sound });
}
