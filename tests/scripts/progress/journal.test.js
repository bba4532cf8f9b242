import assert from "node:assert/strict";
import { test } from "node:test";

import { afterRetry, afterReview, costliestHabits, costOfTen, readJournal } from "#static/progress/journal.js";

const made = (move, best, cost, rest) => ({ move, best, cost, mistake: cost > 0.03, value: -0.5, hand: 1, step: cost, ...rest });
const reviewed = (journal, id, ...decisions) => afterReview(journal, { id, at: 1, table: "t" }, decisions);
const EMPTY = readJournal(null);

test("a game is entered once, and a rebuy is no decision", () => {
  const decisions = [made("knock", "take", 0.4), made("take", "take", 0), made("rebuy", "rebuy", 0, { value: null })];
  const journal = reviewed(reviewed(EMPTY, "a", ...decisions), "a", ...decisions);
  assert.equal(journal.games.length, 1);
  assert.equal(costOfTen(journal.games), 2);
  assert.deepEqual(readJournal(JSON.stringify(journal)), journal);
});

test("stud's costs are in big blinds, whatever the stakes", () => {
  assert.equal(costOfTen(reviewed(EMPTY, "a", made("f", "cc", 300, { big_blind: 200 })).games), 15);
});

test("the habits are the three that cost most in all, not the commonest", () => {
  const first = reviewed(EMPTY, "a", made("knock", "take", 0.25), made("swap 2c 3c", "swap 2c Ah", 0.625));
  const slips = Array(3).fill(made("take", "knock", 0.0625));
  const journal = reviewed(first, "b", made("pass", "swap 2c Ah", 0.5), made("swap 2c 3c", "take", 0.25), ...slips);
  assert.deepEqual(costliestHabits(journal), [
    { habit: "content", count: 2, cost: 0.75 },
    { habit: "wrong-card", count: 1, cost: 0.625 },
    { habit: "piecemeal", count: 1, cost: 0.25 },
  ]);
});

test("a game's three costliest mistakes come back until they are put right", () => {
  const journal = reviewed(EMPTY, "a", ...[1, 4, 2, 3].map((cost) => made("f", "cc", cost)));
  const steps = ({ mistakes }) => mistakes.map(({ step }) => step);
  assert.deepEqual(steps(afterRetry(journal, journal.mistakes[0], false)), [3, 2, 4]);
  assert.deepEqual(steps(afterRetry(journal, journal.mistakes[0], true)), [3, 2]);
});

test("what makes no sense in storage is left out", () => {
  for (const stored of ["{", "7", '{"games": [null, {"decisions": 0}], "mistakes": [3]}']) {
    assert.deepEqual(readJournal(stored), EMPTY);
  }
});
