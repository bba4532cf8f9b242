import assert from "node:assert/strict";
import { test } from "node:test";

import { createSender, GRACE_MS, moveMade } from "#static/board/bar/sending.js";

const before = { turn: 4, me: { person: 1 }, chat: [] };
const after = { ...before, turn: 5 };
const noReply = () => Promise.reject({ status: 0 });

function table({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const note = { shown: null, warn: (it) => (note.shown = it), clear: () => (note.shown = null) };
  return { note, sender: createSender(note, () => {}), wait: () => mock.timers.tick(GRACE_MS) };
}

test("a move whose reply is lost is no failure if the view shows it", async (t) => {
  const { note, sender, wait } = table(t);
  await sender.send(noReply, moveMade(before));
  sender.follow(after);
  wait();
  assert.equal(note.shown, null);
});

test("it is a failure while no view shows it, and no longer", async (t) => {
  const { note, sender, wait } = table(t);
  await sender.send(noReply, moveMade(before));
  wait();
  assert.deepEqual(note.shown, { status: 0 });
  sender.follow(after);
  assert.equal(note.shown, null);
});

test("a turn that the timer ended is no proof", async (t) => {
  const { note, sender, wait } = table(t);
  await sender.send(noReply, moveMade(before));
  sender.follow({ ...after, chat: [{ id: 1, person: 1, notice: "timed_out" }] });
  wait();
  assert.deepEqual(note.shown, { status: 0 });
});

test("a second try that is refused because the first got through is no failure", async (t) => {
  const { note, sender, wait } = table(t);
  await sender.send(noReply, moveMade(before));
  await sender.send(() => Promise.reject({ status: 409 }), moveMade(before));
  sender.follow(after);
  wait();
  assert.equal(note.shown, null);
});

test("a reply that hangs does not hold up the next turn", (t) => {
  const { sender } = table(t);
  sender.send(() => new Promise(() => {}), moveMade(before));
  assert.equal(sender.busy(), true);
  sender.follow(after);
  assert.equal(sender.busy(), false);
});
