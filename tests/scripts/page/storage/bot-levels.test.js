import assert from "node:assert/strict";
import { test } from "node:test";

import { afterGame, earnedLevel, readLadder } from "#static/page/storage/bot-levels.js";

const after = (level, results, chosen = level) =>
  [...results].reduce((ladder, result, at) => afterGame(ladder, { id: `${at}`, level, won: result === "W" }), {
    ...readLadder(null),
    level: chosen,
  });

test("two wins in the last five games earn the next level", () => {
  assert.equal(earnedLevel(after("easy", "WLLLW")), "steady");
  assert.equal(earnedLevel(after("steady", "WW")), "expert");
  assert.equal(earnedLevel(after("easy", "WLLLLW")), undefined);
});

test("a level that has been taken up is not offered again, and none is above the expert", () => {
  assert.equal(earnedLevel(after("easy", "WW", "steady")), undefined);
  assert.equal(earnedLevel(after("expert", "WW")), undefined);
});

test("a win that is seen twice is one win", () => {
  assert.equal(earnedLevel(afterGame(after("easy", "W"), { id: "0", level: "easy", won: true })), undefined);
});
