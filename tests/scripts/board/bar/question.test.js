import assert from "node:assert/strict";
import { test } from "node:test";

import { question } from "#static/board/bar/question.js";

const NAMES = ["Ana", "Bo", "Cai", "Dora"];
const MOVE = { topic: "turn", title: "Your turn", controls: [{ label: "Knock" }] };

/** What Ana is asked, as its title and then its buttons. */
function asked({ can = [], awaited = [], read = null, ...rest }) {
  const seats = NAMES.map((name) => ({ name, dealt_in: true, awaited: awaited.includes(name) }));
  const scene = { seats, you: 0, me: { can }, hand: 1, to_act: 1, legal: [], options: {}, ...rest };
  const { title, controls } = question({
    scene,
    drawing: { ask: ({ legal }) => (legal.length ? MOVE : null), alarm: () => null },
    reading: { now: () => read, mayReopen: () => false },
  });
  return [title, ...controls.map(({ label }) => label)];
}

test("the game asks for a move only on the reader's turn", () => {
  assert.deepEqual(asked({}), ["It is Bo’s turn."]);
  assert.deepEqual(asked({ legal: ["knock"] }), ["Your turn", "Knock"]);
});

test("a pause and a stand-in come before a move", () => {
  const turn = { legal: ["knock"], to_act: 0 };
  assert.deepEqual(asked({ ...turn, paused: true }), ["The host has paused the game."]);
  assert.deepEqual(asked({ ...turn, can: ["return"] }), ["A bot is playing for you.", "I am back"]);
});

test("a reader who is still at the last result hears of their turn, but gets no move", () => {
  const read = { told: true, behind: true, result: { hand: 1 } };
  assert.deepEqual(asked({ read, hand: 2, legal: ["knock"] }), ["Your turn", "Continue"]);
});

test("hands that are still turning over do not give away the end of the game", () => {
  const end = { finished: true, can: ["rematch"] };
  assert.deepEqual(asked({ ...end, read: { told: false, result: { hands: [] } } }), ["Showdown", "Skip"]);
  assert.deepEqual(asked(end), ["Another game?", "Ledger", "Play again"]);
});

test("two who are awaited are named, and more are counted", () => {
  const over = (...awaited) => asked({ hand_over: true, awaited });
  assert.deepEqual(over("Ana", "Bo", "Cai"), ["Waiting for Bo and Cai.", "Ready"]);
  assert.deepEqual(over("Bo", "Cai", "Dora"), ["Waiting for 3 players.", "Ready"]);
});
