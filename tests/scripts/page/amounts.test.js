import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { readAmount, showMoney } from "#static/page/amounts.js";
import { readPayouts } from "#static/tournament/payouts.js";

const TYPED = [
  [0.5, ["0.5", "0,50", ",5", " 0,50 € ", "$.50", "０．５"]],
  [1000, ["1000", "1 000", "1.000", "1,000", "1\u202f000 kr", "1000:-"]],
  [1234.5, ["1,234.50", "1.234,5"]],
  [30, ["30", "30 s", "30.", "030"]],
];

test("an amount is read as people type it", () => {
  for (const [amount, ways] of TYPED) {
    for (const typed of ways) assert.equal(readAmount(typed), amount, typed);
  }
});

test("what might mean another amount is no amount", () => {
  for (const typed of ["", ".", "-1", "2k", "1e3", "0,505", "1,2,3", "1.000.5", "ten"]) {
    assert.equal(readAmount(typed), NaN, typed);
  }
});

test("an amount in a currency is read rightly or refused", () => {
  const cases = JSON.parse(readFileSync(new URL("../../cases/amounts.json", import.meta.url), "utf8"));
  for (const { typed, currency, amount, may_refuse } of cases) {
    const read = readAmount(typed, currency);
    if (!(may_refuse && Number.isNaN(read))) assert.equal(read, amount ?? NaN, typed);
  }
});

test("prizes in thirds are three, with either decimal sign", () => {
  for (const typed of ["33.33, 33.33, 33.33", "33,33 33,33 33,33", "33,33% / 33,33% / 33,33%"]) {
    assert.deepEqual(readPayouts(typed), [33.33, 33.33, 33.33], typed);
  }
});

test("money has two decimals or none, and a balance has its sign", () => {
  assert.deepEqual([showMoney(5), showMoney(1234.5)], ["5", "1,234.50"]);
  const balances = [5, 0, -2.5].map((balance) => showMoney(balance, true));
  assert.deepEqual(balances, ["+5", "0", "−2.50"]);
});
