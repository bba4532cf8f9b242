import assert from "node:assert/strict";
import { test } from "node:test";

import { shortName } from "#static/board/scene.js";

test("a long name is never cut inside an emoji", () => {
  const family = "👨\u200D👩\u200D👧\u200D👦";
  const scene = { seats: [{ name: `La familia Ruiz ${family}🇲🇽` }] };
  assert.equal(shortName(scene, 0), `La famil… ${family}🇲🇽`);
});
