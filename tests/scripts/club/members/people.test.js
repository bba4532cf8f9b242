import assert from "node:assert/strict";
import { test } from "node:test";

import { byName, keptFirst, namesake } from "#static/club/members/people.js";

const someone = (member, name, role = "member") => ({ member, name, role });

test("names go in the reader's order, with numbers by their size", () => {
  const people = ["Bo 10", "Zoë", "Àngels", "Bo 2"].map((name, at) => someone(at, name));
  assert.deepEqual(byName(people).map(({ name }) => name), ["Àngels", "Bo 2", "Bo 10", "Zoë"]);
});

test("a merge keeps a member's name before a guest's, and else the older", () => {
  const [guest, bo, again] = [someone(1, "Bosse", "guest"), someone(2, "Bo"), someone(3, "Bo 2", "organiser")];
  assert.equal(keptFirst([guest, bo])[0], bo);
  assert.equal(keptFirst([again, bo])[0], bo);
});

test("a table's person is taken for a member only when there is no doubt", () => {
  const members = [someone(1, "Núria"), someone(2, "Åsa"), someone(3, "Asa"), someone(4, "Bo", "removed")];
  assert.equal(namesake("nuria", members), members[0]);
  assert.equal(namesake("Asa", members), members[2]);
  assert.equal(namesake("asa", members), undefined);
  assert.equal(namesake("Bo", members), undefined);
});
