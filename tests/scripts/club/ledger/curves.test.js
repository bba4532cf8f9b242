import assert from "node:assert/strict";
import { test } from "node:test";

import { named, pointsOf, scaleOf } from "#static/club/ledger/curves.js";

const line = (member, ...totals) => ({ member, name: `M${member}`, totals });

test("a line starts at 0 and runs between the highest and the lowest total", () => {
  const [ana, bo] = [line(1, 30, 10), line(2, -10, -10)];
  const { low, high, y } = scaleOf([ana, bo]);
  assert.deepEqual([low, high], [-10, 30]);
  assert.equal(pointsOf(ana, y), "0,75 43,0 86,50");
  assert.equal(pointsOf(bo, y), "0,75 43,100 86,100");
});

test("the scale has 0 on it, even for somebody who has never been there", () => {
  assert.equal(scaleOf([line(1, 5, 8)]).low, 0);
  assert.equal(scaleOf([line(1, -5, -8)]).high, 0);
});

test("when nobody has won anything the lines lie across the middle", () => {
  const flat = line(1, 0);
  assert.equal(pointsOf(flat, scaleOf([flat]).y), "0,50 86,50");
});

test("in a crowd the chosen line is named, beside those furthest from 0", () => {
  const lines = [line(1, -40), line(2, 0), line(3, 5), line(4, 90, 35)];
  assert.deepEqual(named(lines, 2, 3).map(({ member }) => member), [4, 2, 1]);
});
