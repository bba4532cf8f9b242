"""Record files as people save them, and what is refused."""

import tracemalloc
from pathlib import Path

import pytest

import viuda
from tests.table import moves, play, stud
from viuda.records.limits import LARGEST

CARDS = "As Ah Kd 9c 7s", "Ks Kh Qd 8c 7h"
END = moves(stud(*CARDS), *["cc"] * 8)
RECORD = viuda.Record.of(END, ["Zoë", "Íñigo"])
TEXT = viuda.write_records(RECORD)


def changed(**fields):
    return viuda.Record({**RECORD.fields, **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending, tmp_path):
    (file := tmp_path / "hand.phh").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert viuda.read_records(file) == [RECORD]


def test_the_unbreakable_spaces_of_pasted_text_are_spaces():
    assert viuda.parse_records(TEXT.replace(" ", "\u00a0")) == [RECORD]


def test_the_fence_round_a_record_from_a_chat_is_left_out():
    assert viuda.parse_records(f"\n```toml\n{TEXT}```\n") == [RECORD]


def test_hands_keep_the_files_order_and_their_house_rules():
    high = viuda.Record.of(stud(*CARDS, ace_low=False))
    records = [RECORD, high] * 6
    assert viuda.parse_records(viuda.write_records(records)) == records
    assert not high.replay().view().ace_low


def test_a_list_of_numbers_is_written_on_one_line_and_a_name_is_left_alone():
    record = viuda.Record.of(END, ["[\n    1,\n]", '"'])
    assert "starting_stacks = [200, 200]\n" in viuda.write_records(record)
    assert viuda.parse_records(viuda.write_records(record)) == [record]


def test_notes_comments_and_loose_typing_change_nothing():
    actions = [f"  {action.upper()}  # why not" for action in RECORD.fields["actions"]]
    record = changed(variant="f5s", actions=["# a remark", *actions], event="Friday", _mine=[1])
    assert record.replay() == END


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no hand in this file"),
        ("\n\nvariant = “N5S”", 'not a record in TOML.*line 3.*"variant = “N5S”"'),
        (b"\xff\xfe\x00\xd8", "not a text file"),
        ("a = " + "[" * 5000, "nested too deeply"),
        (" " * (LARGEST + 1), "at most 32 MB"),
        (f"{TEXT}[2]\n{TEXT}", "before the first hand"),
        (f"[1]\n{TEXT}[1]\n{TEXT}", "Cannot declare"),
        (f"[1]\n{TEXT}[house_rules]\nace_low = false", "its own house rules"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_file_that_holds_no_records_is_refused_by_cause(content, cause):
    with pytest.raises(viuda.MalformedError, match=cause):
        viuda.parse_records(content)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"variant": "NT"}, 'does not play the variant "NT"'),
        ({"house_rules": {"jokers": True}}, 'no house rule "jokers"'),
        ({"house-rules": {"ace_low": False}}, 'no field "house-rules"'),
        ({"ace_low": False}, 'no field "ace_low"'),
        ({"bring_in": 1}, 'no field "bring_in"'),
        ({"antes": [1, 1]}, "no antes"),
        ({"big_bet": 6}, "big_bet must be 4"),
        ({"starting_stacks": [200, 199.995]}, "to two decimals"),
        ({"starting_stacks": [200] * 6}, "list of 2–5"),
        ({"players": ["Zoë"]}, "a name for each stack"),
        ({"finishing_stacks": [198, 202]}, r"ends with \[202, 198\]"),
        ({"actions": ["# nothing"] * 10_001}, "at most 10000 actions"),
        ({"actions": ["d dh p1 AsAhKd"]}, "due 2 cards in this round, not 3"),
        ({"actions": ["d dh p1 As??"]}, "face up must be named"),
        ({"actions": [*RECORD.fields["actions"], "p1 sm"]}, "This hand wins chips"),
        ({"actions": [*RECORD.fields["actions"], "p1 sm AcAhKd9c7s"]}, "not those dealt"),
    ],
)
def test_a_faulty_record_is_refused_by_cause(fields, cause):
    with pytest.raises(viuda.RecordError, match=cause):
        changed(**fields).replay()


def test_a_showdown_waits_for_unknown_cards_until_they_are_shown():
    hidden = viuda.Record.of_view(END.view(0))
    *before, last = [
        action for action in hidden.fields["actions"] if not action.startswith("p1 sm")
    ]
    assert last == "p2 sm KsKhQd8c7h"
    assert not changed(actions=before).replay().finished
    assert changed(actions=[*before, last]).replay().stacks == END.stacks


def test_a_fault_is_still_malformed_or_illegal():
    for action, kind in (("p2 knock", viuda.MalformedError), ("p2 cbr 9", viuda.IllegalError)):
        with pytest.raises(kind) as fault:
            changed(actions=[*RECORD.fields["actions"][:2], action]).replay()
        assert fault.value.action == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "a." * 20_000 + "a = 1", "more than 8 parts"),
        (lambda: '"a" . ' * 20_000 + "a = 1", "more than 8 parts"),
        (lambda: "[" + "a." * 20_000 + "a]", "more than 8 parts"),
        (lambda: "a = {" + "a." * 20_000 + "a = 1}", "more than 8 parts"),
        (lambda: "a = " + "1" * 10**6, "more than 1000 characters"),
        (lambda: "".join(f"[{n}]\n" for n in range(260_000)), "too many hands"),
        (lambda: "".join(f"{n}.a.b.c = 1\n" for n in range(90_000)), "too many hands"),
        (lambda: "a = [" + "[]," * 1_100_000 + "]", "too many hands"),
    ],
)
def test_a_file_that_would_swamp_the_parser_is_refused_first(content, cause):
    with pytest.raises(viuda.MalformedError, match=cause):
        viuda.parse_records(content())


@pytest.mark.parametrize("quotes", ['"', "'", '"""\n', "'''\n"])
def test_dots_and_long_words_in_notes_and_comments_are_only_text(quotes):
    odd = "a." * 20 + "b" * 2000
    (read,) = viuda.parse_records(f"# it's {odd}\nevent = {quotes}{odd}{quotes}\n{TEXT}")
    assert read.fields["event"] == odd


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: viuda.Record.of(END, "Ana"), 'must be a list such as .* not "Ana"'),
        (lambda: viuda.Record.of(END, {"Ana", "Bo"}), "must be a list"),
        (lambda: viuda.Record.of_view(END.view(0), b"Ana"), "must be a list"),
        (lambda: viuda.Record.of(END, ["Ana"]), "a name for each stack"),
        (lambda: viuda.Record.of(END.view(0)), "takes a state"),
        (lambda: viuda.Record.of_view(END), "of_view a view"),
        (lambda: viuda.Record(TEXT), "dict of fields"),
        (lambda: RECORD.seen_by(-1), "no seat"),
        (lambda: viuda.write_records(END), "Only records"),
        (lambda: viuda.write_records([TEXT]), "Only records"),
        (lambda: viuda.parse_records(Path("friday.phhs")), "use read_records"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_refused(call, cause):
    with pytest.raises(viuda.MalformedError, match=cause):
        call()


def test_the_word_joker_in_two_deals_is_one_joker_and_then_the_other():
    start = viuda.deal("la-viuda", 2, jokers=2).setup.begin()
    state = play(start, "d dh p1 joker 2c 3c 4c 5c, d dw joker 2d 3d 4d 5d")
    assert (repr(state.cards[0][0]), repr(state.widow[0])) == ("X1", "X2")


def test_a_file_that_is_read_in_pieces_is_still_one_file(monkeypatch):
    monkeypatch.setattr("viuda.records.limits.PIECE", 100)
    text = viuda.write_records([RECORD] * 4)
    assert viuda.parse_records(text) == [RECORD] * 4
    first, *_others = viuda.parse_records(f"{text}[1.house_rules]\nace_low = false\n")
    assert first.fields["house_rules"] == {"ace_low": False}
    with pytest.raises(viuda.MalformedError, match='the hand "1" twice'):
        viuda.parse_records(f"{text}[1]\n{TEXT}")
    line = text.count("\n") + 1
    with pytest.raises(viuda.MalformedError, match=f'line {line},.*"oops"'):
        viuda.parse_records(f"{text}oops\n")


def test_reading_many_hands_takes_little_more_memory_than_the_hands_do(monkeypatch):
    monkeypatch.setattr("viuda.records.limits.PIECE", 5000)
    hand = 'variant = "la-viuda"\nstarting_stacks = [3, 3]\nrebuys = []\nactions = []\n'
    text = "".join(f"[{number}]\n{hand}" for number in range(1000))
    tracemalloc.start()
    records = viuda.parse_records(text)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(records) == 1000 and peak < 2 * kept


def test_a_hand_too_large_for_one_piece_is_refused():
    with pytest.raises(viuda.MalformedError, match="A hand in a record is at most 1 MB"):
        viuda.parse_records(TEXT + "_notes = [" + '"ab",' * 500_000 + "]")
