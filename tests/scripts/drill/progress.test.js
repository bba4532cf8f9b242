import assert from "node:assert/strict";
import { test } from "node:test";

import { afterAnswer, readProgress, scoreIn, whatNext } from "#static/drill/progress.js";

const TOPICS = ["closed", "knock"];
const position = (seed) => ({ seed, moves: ["take"] });

function answered(progress, topic, answers, from = 0) {
  return answers.reduce((now, sound, at) => afterAnswer(now, topic, position(from + at), sound), progress);
}

test("the score is of the last ten answers, and survives being stored", () => {
  const progress = answered(readProgress(null), "knock", [false, false, false, ...Array(9).fill(true)]);
  const { tried, sound, recent } = scoreIn(readProgress(JSON.stringify(progress)), "knock");
  assert.deepEqual([tried, sound, recent.length], [12, 9, 10]);
  assert.deepEqual(readProgress(JSON.stringify(progress)), progress);
});

test("a missed position comes back after five others, until it is got right, and is scored once", () => {
  let progress = answered(readProgress(null), "knock", [false, true, true, true, true]);
  assert.equal(whatNext(progress, TOPICS, 0).missed, undefined);
  progress = answered(progress, "closed", [true], 10);
  assert.equal(whatNext(progress, TOPICS, 0).missed.seed, 0);
  assert.equal(whatNext(progress, ["closed"], 0).missed, undefined);

  const missedAgain = afterAnswer(progress, "knock", position(0), false);
  assert.deepEqual(missedAgain.missed.map(({ due }) => due), [12]);
  const learnt = afterAnswer(missedAgain, "knock", position(0), true);
  assert.deepEqual([learnt.missed, scoreIn(learnt, "knock").tried], [[], 5]);
});

test("the weaker topic is asked more often, and the stronger still sometimes", () => {
  let progress = answered(readProgress(null), "closed", Array(10).fill(true));
  progress = { ...answered(progress, "knock", [true, false], 20), missed: [] };
  const asked = Array.from({ length: 70 }, (_nothing, at) => whatNext(progress, TOPICS, (at + 0.5) / 70).topic);
  assert.equal(asked.filter((topic) => topic === "closed").length, 10);
});

test("only so many missed positions are kept", () => {
  assert.equal(answered(readProgress(null), "knock", Array(50).fill(false)).missed.length, 20);
});

test("whatever else is found in storage counts as no progress", () => {
  for (const stored of ["", "null", "[]", "{", '{"topics": {"knock": 3}}', '{"topics": {}, "missed": [null]}']) {
    assert.deepEqual(readProgress(stored), readProgress(null));
  }
});
