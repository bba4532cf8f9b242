import assert from "node:assert/strict";
import { test } from "node:test";

import { places } from "#static/board/scene.js";

const words = ({ row, side, across }) => `${row} ${side ?? across ?? ""}`.trim();

test("the reader is at the bottom, and the next in play is on their left if play is clockwise", () => {
  const clockwise = ["upper right", "bottom", "upper left", "top 0"];
  assert.deepEqual(places(4, 1, true).map(words), clockwise);
  assert.deepEqual(places(4, 1, false).map(words), ["upper left", "bottom", "upper right", "top 0"]);
});

test("no two seats share a place, whoever looks at a table of any size", () => {
  for (let count = 2; count <= 9; count++) {
    for (let reader = 0; reader < count; reader++) {
      const all = places(count, reader, true).map(words);
      assert.equal(all[reader], "bottom");
      assert.equal(new Set(all).size, count);
    }
  }
});
