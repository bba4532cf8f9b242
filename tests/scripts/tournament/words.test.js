import assert from "node:assert/strict";
import test from "node:test";

import { readPayouts } from "#static/tournament/payouts.js";
import { timeLeft, whatIsNext } from "#static/tournament/words.js";

test("prizes are read as people type them", () => {
  for (const typed of ["50 30 20", "50/30/20", "50,30,20", " 50%, 30%, 20% ", "50-30-20", "５０ ; 30 ; 20"])
    assert.deepEqual(readPayouts(typed), [50, 30, 20], typed);
  assert.deepEqual(readPayouts("70,30"), [70, 30]);
  for (const typed of ["62,5 37,5", "62.5, 37.5", "62,5, 37,5"])
    assert.deepEqual(readPayouts(typed), [62.5, 37.5], typed);
  assert.deepEqual(readPayouts("50 30"), [50, 30]);
  for (const typed of ["", "%", "half each"]) assert.equal(readPayouts(typed), null, typed);
});

test("the clock counts down only while it runs, and never below nothing", () => {
  const clock = { seconds_left: 125, hands_left: null, running: true };
  assert.equal(timeLeft(clock, 0), "2:05");
  assert.equal(timeLeft(clock, 65.2), "1:00");
  assert.equal(timeLeft(clock, 200), "0:00");
  assert.equal(timeLeft({ ...clock, running: false }, 65), "2:05");
  assert.equal(timeLeft({ ...clock, seconds_left: null }, 1), "");
  assert.equal(timeLeft({ ...clock, seconds_left: null, hands_left: 3 }, 1), "3 hands");
});

test("a break is announced as what comes next", () => {
  const levels = [{ blinds: [1, 2] }, { blinds: null }, { blinds: [2, 4] }];
  const next = levels.map(({ blinds }, index) => whatIsNext({ levels, index, break: !blinds }));
  assert.deepEqual(next, ["Next: Break", "", "This is the last level."]);
});
