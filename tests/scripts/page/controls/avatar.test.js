import assert from "node:assert/strict";
import { test } from "node:test";

import { initial } from "#static/page/controls/avatar.js";

test("an avatar has a whole emoji, or a letter with its accents", () => {
  const family = "👩\u200d👩\u200d👧";
  const names = [`${family} Ruiz`, "🇲🇽 Lupe", "👍🏽", "ป่า", "«élan»", "…"];
  assert.deepEqual(names.map(initial), [family, "🇲🇽", "👍🏽", "ป่", "É", ""]);
});
