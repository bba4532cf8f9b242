import assert from "node:assert/strict";
import { test } from "node:test";

import { kindAt, kindsInTheCentre } from "#static/board/widow/spare-chips.js";

const afterTheRebuy = (chips, centre) => ({
  game: "la-viuda",
  options: { rebuys: [1] },
  rebuys: [],
  centre,
  seats: [{ chips: 2 }, { chips, rebought: true }],
});

test("the Viuda keeps its colour at its buyer's seat", () => {
  const scene = afterTheRebuy(1, 2);
  assert.deepEqual([kindAt(scene, 0), kindAt(scene, 1)], ["red", "viuda"]);
  assert.deepEqual(kindsInTheCentre(scene), ["red", "red"]);
});

test("and in the centre, once it is lost", () => {
  assert.deepEqual(kindsInTheCentre(afterTheRebuy(0, 3)), ["red", "red", "viuda"]);
});
