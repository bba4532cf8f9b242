import assert from "node:assert/strict";
import { test } from "node:test";
import { endOfLook } from "#static/table/sharing/look-end.js";

const [ANA, ABUELA, BO] = [1, 2, 3];

/** Ana and Abuela share the device, and sit in the first two seats. */
const table = (turn, mover, more) => ({
  turn,
  hand: 1,
  result: null,
  to_act: mover - 1,
  events: [{ id: 1, kind: "deal", seat: 0, down: ["??"] }],
  sharing: [{ person: ANA }, { person: ABUELA }],
  waits_for: { reason: "move", people: [mover] },
  ...more,
});

test("a look ends with its person's turn, whether they moved or ran out of time", () => {
  assert.equal(endOfLook(table(0, ANA), table(1, BO), ANA), "moved");
  assert.equal(endOfLook(table(0, ANA), table(0, ANA), ANA), null);
});

test("one who takes a closed widow gets to see it, unless the showdown does that", () => {
  const events = [{ id: 2, kind: "take", seat: 0, down: ["??"] }];
  assert.equal(endOfLook(table(0, ANA), table(1, ABUELA, { events }), ANA), "drew");
  const shown = table(1, ABUELA, { events, result: { hand: 1 } });
  assert.equal(endOfLook(table(0, ANA), shown, ANA), "moved");
});

test("a look between turns lasts until the device is needed for another", () => {
  assert.equal(endOfLook(table(0, BO), table(1, ANA), ANA), null);
  assert.equal(endOfLook(table(0, ABUELA), table(0, ABUELA), ANA), null);
  assert.equal(endOfLook(table(0, BO), table(1, ABUELA), ANA), "overtaken");
  assert.equal(endOfLook(table(0, BO), table(1, BO, { result: { hand: 1 } }), ANA), "overtaken");
  assert.equal(endOfLook(table(0, BO), table(0, BO, { hand: 2 }), ANA), "overtaken");
});
