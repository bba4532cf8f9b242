import assert from "node:assert/strict";
import { test } from "node:test";

import { formsOf } from "#static/board/cloth/short-names.js";

test("a name is shortened to the word that sets it apart", () => {
  const names = ["María José", "María Jesús", "Bo"];
  assert.deepEqual(formsOf("María José", names), ["María José", "M. José", "José"]);
});

test("no short form is somebody else's name", () => {
  const names = ["Abuela Carmen", "Carmen"];
  assert.deepEqual(formsOf(names[0], names), ["Abuela Carmen", "Abuela C.", "Abuela", "A. Carmen"]);
});

test("a number is no name", () => {
  assert.deepEqual(formsOf("Guadalupe 2", ["Guadalupe", "Guadalupe 2"]), ["Guadalupe 2"]);
});
