"""A page and the server each read amounts, and must never disagree."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

from tests.browser.screens import missing
from tests.languages.test_money import CASES
from viuda.languages.money import _LISTED, _MARKS, typed_hundredths

PAGE = """
import { readFileSync } from "node:fs";
import { readAmount } from "#static/page/amounts.js";
const read = ([typed, currency]) => Math.round(100 * readAmount(typed, currency, true));
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
"""
PIECES = re.split("/", "0/1/12/50/000/250/./,/'/’/:-/,-/-/k/mil/€/$/MX$/¢/₩/kr./EUR/usd/ /\xa0")


def test_the_page_reads_whatever_is_typed_as_the_server_does():
    if not shutil.which("node"):
        missing("Node.js is not installed.")
    chance, currencies = Random(1), [None, "KRW", *sorted(set(_LISTED))]
    words = [word.strip("[]?") for spelling in _MARKS for word in spelling.split("|")]
    asked = [(case["typed"], case["currency"]) for case in CASES]
    asked += [(f"20 {word}", currency) for word in words for currency in currencies]
    for _each in range(5000):
        typed = "".join(chance.choices(PIECES, k=chance.randint(1, 5)))
        asked.append((typed, chance.choice([None, "EUR", "MXN", "SEK", "KRW"])))
    command = ["node", "--import", "./english.js", "--input-type=module", "--eval", PAGE]
    answer = subprocess.check_output(
        command, input=json.dumps(asked), cwd=Path(__file__).parent, text=True, timeout=60
    )
    server = {each: typed_hundredths(*each, fractions=True) for each in asked}
    assert dict(zip(asked, json.loads(answer), strict=True)) == server
    assert sum(read is not None for read in server.values()) > 500
