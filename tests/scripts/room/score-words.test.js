import assert from "node:assert/strict";
import { test } from "node:test";

import { balance, losersAmong } from "#static/room/score-words.js";

test("tapping everyone who is still in says that all tied", () => {
  const view = { seats: [{ dealt_in: true }, { dealt_in: false }, { dealt_in: true }] };
  assert.deepEqual(losersAmong(view, [2]), [2]);
  assert.deepEqual(losersAmong(view, [0, 2]), []);
});

test("the counts are held against the chips that were bought", () => {
  assert.equal(balance([1200, null], 2000), "1,200 of 2,000 counted: 800 to go.");
  assert.equal(balance([120, 85], 200), "205 of 200 counted: 5 too many.");
  assert.equal(balance([200, 0], 200), "All 200 are counted.");
});
