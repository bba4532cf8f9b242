import assert from "node:assert/strict";
import { test } from "node:test";

import { createGuard } from "#static/board/bar/tap-guard.js";

/** A row of buttons that came up a second ago, under a clock that the test moves. */
function settledRow({ mock }) {
  let now = 1;
  mock.timers.enable();
  mock.method(performance, "now", () => now);
  const listeners = {};
  const guard = createGuard({ addEventListener: (kind, hear) => (listeners[kind] = hear) }, () => {});
  const row = {
    guard,
    wait: (ms) => ((now += ms), mock.timers.tick(ms)),
    down: () => listeners.pointerdown({ timeStamp: now }),
    up: (detail = 1) => guard.judge({ timeStamp: now, detail }),
    tap: (detail) => (row.down(), row.up(detail)),
  };
  guard.watch("call 1");
  row.wait(1000);
  return row;
}

test("a tap counts if the buttons were there when the thumb came down", (context) => {
  const { guard, tap } = settledRow(context);
  guard.watch("call 1");
  assert.equal(tap(), "meant");
});

test("a thumb that was down before the buttons changed counts for nothing", (context) => {
  const { guard, wait, down, up, tap } = settledRow(context);
  down();
  guard.watch("call 8");
  wait(5000);
  assert.equal(up(), "overtaken");
  wait(1000);
  assert.equal(tap(), "meant");
});

test("someone who keeps tapping never hits a new button", (context) => {
  const { guard, wait, tap } = settledRow(context);
  guard.watch("call 8");
  for (let taps = 0; taps < 10; taps++) {
    wait(200);
    assert.equal(tap(), "overtaken");
  }
});

test("no tap counts for a while after one that was acted on", (context) => {
  const { guard, wait, tap } = settledRow(context);
  guard.acted();
  wait(500);
  assert.equal(tap(), "overtaken");
});

test("a screen reader's click needs no touch before it", (context) => {
  assert.equal(settledRow(context).up(0), "meant");
});
