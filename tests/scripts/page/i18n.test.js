import assert from "node:assert/strict";
import { test } from "node:test";

const catalogue = {
  messages: {
    "rank\x04ace": ["ess"],
    "{name} knocks": ["{name} knackar"],
    "{n} chip": ["{n} mark", "{n} marker"],
  },
  plurals: `10${"1".repeat(198)}`,
};
document.documentElement.lang = "sv";
document.getElementById = () => ({ textContent: JSON.stringify(catalogue) });
const { _, listing, ngettext, pgettext } = await import("#static/page/i18n.js");

test("a message is found by its context", () => {
  assert.deepEqual([pgettext("rank", "ace"), _("ace")], ["ess", "ace"]);
});

test("a name that looks like a pattern is left alone", () => {
  assert.equal(_("{name} knocks", { name: "$& {name}" }), "$& {name} knackar");
});

test("a plural follows the catalogue's rule, and English's where there is no translation", () => {
  const chips = [1, 101, 1001].map((count) => ngettext("{n} chip", "{n} chips", count));
  assert.deepEqual(chips, ["1 mark", "101 marker", "1001 marker"]);
  assert.equal(ngettext("{n} lap", "{n} laps", 0), "0 laps");
});

test("a right-to-left name is set apart from its neighbours", () => {
  assert.equal(listing(["שרה", "Bo", "7"]), "\u2068שרה\u2069, Bo och 7");
});
