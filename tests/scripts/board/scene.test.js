import assert from "node:assert/strict";
import { test } from "node:test";

import { shortName } from "#static/board/cloth/short-names.js";
import { shortChips } from "#static/board/scene.js";

test("a long name is never cut inside an emoji", () => {
  const family = "👨\u200D👩\u200D👧\u200D👦";
  const scene = { seats: [{ name: `La familia Ruiz ${family}🇲🇽` }] };
  assert.equal(shortName(scene, 0), `La famil… ${family}🇲🇽`);
});

test("a name is whole where there is room, and else loses a word before it loses letters", () => {
  const scene = { seats: [{ name: "Abuela Concepción" }, { name: "Bo" }] };
  assert.deepEqual([shortName(scene, 0, 20), shortName(scene, 0)], ["Abuela Concepción", "Abuela C."]);
});

test("a long amount does without its currency", () => {
  const scene = { hundredths_of: "MXN" };
  assert.deepEqual([shortChips(700, scene), shortChips(199_999, scene)], ["MX$7", "1,999.99"]);
});
