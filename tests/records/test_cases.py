import json
from pathlib import Path

import pytest

from viuda.errors import ViudaError
from viuda.records import read_records
from viuda.records.telling import summary

CASES = Path(__file__).parent.parent / "cases"


def cases(*files):
    records = [record for file in files for record in read_records(CASES / file)]
    return pytest.mark.parametrize("record", records, ids=lambda record: record.fields["_name"])


@cases("stud.phhs", "widow.phhs", "house-rules.phhs")
def test_a_record_ends_as_expected(record):
    line = summary(record.replay())
    for name, expected in json.loads(record.fields["_expect"]).items():
        if name in ("legal", "losers"):
            assert sorted(line[name]) == sorted(expected)
        else:
            assert line[name] == expected, name


CAUSES = {
    "Acting out of turn": "turn of p3",
    "A raise below the least": "least bet or raise is to 12",
    "A raise above the stack": "is to 100",
    "A raise above the pot": "is to 7",
    "A limit raise of the wrong size": "is to 4",
    "A raise past the cap": "three raises",
    "A raise when a short all-in did not reopen": "does not reopen",
    "A fold when a check is free": "check is free",
    "A card before the big blind has had its turn": "betting is not over",
    "A move after the end": "hand is over",
    "A fraction of a chip": "whole number",
    "A knock in stud": "not a move in this game",
    "A card dealt twice": "A♠ was already dealt",
    "A six in the 32-card deck": "6♠ is not in the 32-card deck",
    "A swap with a closed widow": "widow is closed",
    "A pass in Viuda negra": "no pass in this game",
    "Giving a card that is not held": "Q♠ is not in the player's hand",
    "Taking a card that is not in the widow": "10♠ is not in the widow",
    "The knocker moves again": "hand is over",
    "A rebuy with chips left": "hand is over",
    "A rebuy taken twice": "hand is over",
    "A knock on a closed widow in La Viuda": "widow is closed",
    "A pass on an open widow in La Viuda": "once the widow is open",
}


@cases("refused.phhs")
def test_a_faulty_action_is_refused_by_number_and_cause(record):
    with pytest.raises(ViudaError) as refusal:
        record.replay()
    assert refusal.value.action == json.loads(record.fields["_expect"])["error"]["action"]
    assert CAUSES[record.fields["_name"]] in str(refusal.value)
