import assert from "node:assert/strict";
import { test } from "node:test";

import { standing, whoPays } from "#static/board/bar/own-status.js";

const seated = (seat) => standing({ you: 0, me: {}, options: {}, seats: [seat] });

test("a player who is not dealt in is told why", () => {
  assert.equal(seated({ chips: 3, dealt_in: true }), "");
  assert.equal(seated({ chips: 3 }), "You join the next hand.");
  assert.equal(seated({ chips: 0 }), "You are out of chips, and watching.");
  assert.match(seated({ chips: 3, owes_blind: true }), /when the big blind reaches you/);
});

test("those who are away are named as not paying, but a bot or a leaver is not", () => {
  const seats = [
    { person: 1, name: "Ana" },
    { person: 2, name: "Bo" },
    { person: 3, name: "Cai" },
    { person: 4, name: "Sol", bot: "easy" },
    { person: 5, name: "Eli", leaving: true },
  ];
  assert.equal(
    whoPays({ seats, payers: [1, 2], options: { stake: 0.5 } }),
    "2 players pay 0.50 each. Cai is away, and will not play or pay.",
  );
});
