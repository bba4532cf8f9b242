import assert from "node:assert/strict";
import { test } from "node:test";

import { lessonFor as studLesson } from "#static/board/stud/lessons.js";
import { lessonFor as widowLesson } from "#static/board/widow/lessons.js";

const widow = (legal, rest) => widowLesson({ legal: legal.split(" "), hand: 2, events: [], ...rest });

test("a widow lesson speaks of the moves that this table's rules allow", () => {
  assert.equal(widow("take knock").kind, "closed");
  assert.equal(widow("take pass").kind, "pass");
  assert.equal(widow("take pass knock").kind, "both");
  assert.equal(widow("take pass knock", { widow_open: true }).kind, "openPass");
  assert.equal(widow("rebuy leave", { rebuy_stakes: 0 }).kind, "life");
});

test("a knock from the first seat makes it the last move too", () => {
  assert.equal(widow("take knock", { knocker: 0 }).kind, "last");
});

test("a widow that was turned up in an earlier hand is no news", () => {
  const turnedUpIn = (hand) => ({ widow_open: true, events: [{ hand, kind: "turn_up" }] });
  assert.equal(widow("take knock", turnedUpIn(2)).kind, "turnedUp");
  assert.equal(widow("take knock", turnedUpIn(1)).kind, "open");
});

test("a call for all of one's chips is explained before anything else", () => {
  const seats = [{ chips: 8, cards: ["As", "Kd", "Qh", "Jc", "9s"] }];
  assert.equal(studLesson({ you: 0, seats, call: 8 }).kind, "all_in");
  assert.equal(studLesson({ you: 0, seats, call: 4 }).kind, "last");
});
