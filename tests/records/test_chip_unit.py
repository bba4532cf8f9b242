"""A stud record that counts in hundredths."""

from random import Random

import pytest

import viuda
from tests.random_play import random_deal, random_states
from viuda.records.telling import seen, summary, told

DEALT = ["d dh p1 AsAh", "d dh p2 KsKh"]


def record(*played, **fields):
    usual = {"variant": "N5S", "antes": [0, 0], "blinds_or_straddles": [0.5, 1], "min_bet": 1}
    return viuda.Record(
        usual | {"starting_stacks": [20.5, 30], "actions": [*DEALT, *played]} | fields
    )


def line(hand):
    return summary(hand.replay(), hand.unit)


def test_the_engine_counts_hundredths_and_the_answer_is_in_the_records_unit():
    hand = record("p2 cbr 2.5", "p1 f", finishing_stacks=[19.5, 31])
    assert (hand.chip, hand.replay().stacks) == (0.01, (1950, 3100))
    assert repr(line(hand)["stacks"]) == "[19.5, 31]"
    offer = line(record("p2 cbr 2.5"))
    assert (offer["call"], offer["min_to"], offer["max_to"]) == (1.5, 4, 20.5)


@pytest.mark.parametrize("typed", ["2.5", "2.50", "2,5", "2.5000000000000004"])
def test_an_amount_is_read_as_people_and_programs_write_it(typed):
    assert line(record(f"p2 cbr {typed}"))["call"] == 1.5


def test_a_stack_may_be_text_or_carry_a_floats_noise():
    assert record(starting_stacks=["20,5", 0.1 + 2.2]).replay().setup.stacks == (2050, 230)


def test_whole_blinds_and_stacks_count_in_hundredths_only_if_chip_says_so():
    whole = {"blinds_or_straddles": [1.0, 2], "min_bet": 2, "starting_stacks": [20, 30]}
    assert record(**whole).chip == record(**whole, chip=1).chip == 1
    assert line(record("p2 cbr 4.01", **whole, chip=0.01))["call"] == 2.01
    with pytest.raises(viuda.RecordError, match=r"not a whole number.*add chip = 0\.01"):
        record("p2 cbr 4.01", **whole).replay()


@pytest.mark.parametrize(
    ("played", "fields", "cause"),
    [
        (["p2 cbr 1.99"], {}, "least bet or raise is to 2[.]$"),
        (["p2 cbr 2.25", "p1 cbr 3"], {}, r"least bet or raise is to 3\.5[.]$"),
        (["p2 cbr 2.505"], {}, "to two decimals"),
        (["p2 cbr 1.000"], {}, "to two decimals"),
        (["p2 f"], {"finishing_stacks": [20.5, 30]}, r"says \[20.5, 30\].*with \[21, 29.5\]"),
        ([], {"min_bet": 0.5}, "big blind of 1, min_bet must be 1[.]"),
        ([], {"blinds_or_straddles": [1.5, 1]}, r"small blind, 1\.5, is above the big blind, 1[.]"),
        ([], {"starting_stacks": [-20.5, 30]}, "from 0 to"),
        ([], {"starting_stacks": [float("nan"), 30]}, "from 0 to"),
        ([], {"chip": 0.25}, "chip must be 1 or 0.01"),
        ([], {"chip": 1}, "whole number"),
    ],
)
def test_a_refusal_speaks_in_the_records_unit(played, fields, cause):
    with pytest.raises(viuda.RecordError, match=cause):
        record(*played, **fields).replay()


def test_a_widow_record_has_no_fractions():
    fields = viuda.Record.of(viuda.deal("la-viuda", 2)).fields
    for more, cause in (({"chip": 0.01}, "no field"), ({"starting_stacks": [1.5, 2]}, "whole")):
        with pytest.raises(viuda.RecordError, match=cause):
            viuda.Record(fields | more).replay()


def test_a_seats_record_keeps_the_unit():
    hand = record("p2 cbr 2.5", "p1 f").seen_by(0)
    assert hand.fields["actions"] == ["d dh p1 AsAh", "d dh p2 ??Kh", "p2 cbr 2.5", "p1 f"]
    assert "finishing_stacks = [19.5, 31]\n" in viuda.write_records(hand)
    assert viuda.parse_records(viuda.write_records(hand))[0].replay().stacks == (1950, 3100)


def test_the_story_has_its_readers_decimal_sign():
    hand = record("p2 cbr 2.05", "p1 f")
    end = hand.replay()
    story = list(told(end, ["Ana", "Bo"], 1, end.events, hand.unit))
    assert "Bo raises to 2.05." in map(str, story)
    assert story[-1].say("sv").endswith("Ana 19,5 och Bo 31.")


def numbers(data, name=""):
    if isinstance(data, dict | list):
        pairs = data.items() if isinstance(data, dict) else ((name, each) for each in data)
        return [found for key, value in pairs for found in numbers(value, key)]
    return [(name, data)] if type(data) in (int, float) else []


def test_every_amount_in_a_view_is_converted_and_no_other_number_is():
    counts = {"you", "dealer", "to_act", "seat", "deck", "round", "strength", "wilds"}
    counts |= {"winners", "contenders"}
    generator, unit = Random(1), record().unit
    for _hand in range(30):
        for state in random_states(random_deal("stud", generator), generator):
            whole, small = (
                numbers(seen(state, "ABCDE", state.to_act, "en", each))
                for each in (viuda.Record.of(state).unit, unit)
            )
            assert small == [(name, n if name in counts else n / 100) for name, n in whole]
