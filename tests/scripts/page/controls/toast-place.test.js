import assert from "node:assert/strict";
import { test } from "node:test";

import { clearestDrop } from "#static/page/controls/toast-place.js";

const band = (top, bottom) => ({ left: 0, right: 320, top, bottom });

test("a toast slides off the buttons, and no further", () => {
  assert.equal(clearestDrop(band(6, 36), [{ box: band(0, 46), weight: 100 }], 568), 40);
});

test("a toast that is in nobody's way stays where it is", () => {
  assert.equal(clearestDrop(band(200, 230), [{ box: band(0, 46), weight: 100 }], 568), 0);
});

test("on a full screen a toast covers what matters least", () => {
  const things = [
    { box: band(0, 102), weight: 100 },
    { box: band(102, 132), weight: 1 },
    { box: band(132, 568), weight: 10 },
  ];
  assert.equal(clearestDrop(band(402, 432), things, 568), -300);
});
