"""Every field of a table and of a club, and of the values inside them, survives storage.

The examples are made from the annotations, so a new field is tried as soon as it is declared.
"""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from datetime import date
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints
from zlib import crc32

import pytest

from tests.room.sitting import ANA, BO, Sitting
from viuda.club.codec import clubs
from viuda.club.model.club import Club
from viuda.games.score import ScoreEntry
from viuda.room import codec
from viuda.room.codec.scores import read_scoreboard, write_scoreboard
from viuda.room.model.people import Newcomer
from viuda.room.model.phases import Dealing, Finished, Lobby, Scoreboard, Scoring, Seat
from viuda.room.model.table import Table


def examples(hint, given, name=""):
    """Values among which each field, and each case of a union, has one that is not its default."""
    origin, parts = get_origin(hint), get_args(hint)
    if name in given or hint in given:
        return given[name if name in given else hint]
    number = 10 + crc32(name.encode()) % 9_999
    plain = {
        int: [number],
        float: [number + 0.5],
        str: [name],
        bool: [True, False] if number % 2 else [False, True],
        NoneType: [None],
        Fraction: [Fraction(number, 7)],
        range: [range(3, number)],
        date: [date(2030, 1, 2)],
    }
    if hint in plain:
        return plain[hint]
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
        return list(parts or hint)
    if origin in (Union, UnionType):
        return [each for part in parts for each in examples(part, given, name)]
    if origin is tuple and ... not in parts:
        return rows([examples(part, given, f"{name}{at}") for at, part in enumerate(parts)])
    if origin in (tuple, frozenset):
        return [origin([each]) for each in examples(parts[0], given, f"{name}[]")]
    if origin in (Mapping, dict):
        pairs = rows([examples(part, given, f"{name}{at}") for at, part in enumerate(parts)])
        return [{getattr(value, "id", key): value} for key, value in pairs]
    if origin:  # A generic class, with one parameter.
        hint, given = origin, given | {origin.__parameters__[0]: examples(parts[0], given)}
    hints = get_type_hints(hint)
    names = [each.name for each in fields(hint)] if is_dataclass(hint) else hint._fields
    columns = [examples(hints[each], given, f"{hint.__name__}.{each}") for each in names]
    return [hint(**dict(zip(names, row, strict=True))) for row in rows(columns)]


def rows(columns):
    longest = max(map(len, columns), default=1)
    return [tuple(column[at % len(column)] for column in columns) for at in range(longest)]


# What cannot be made up, because it must agree with something else.
GIVEN = {
    "OpenTable.options": [{"some": ["thing", None]}],
    "Payout.count": [1, -1],
    # An applicant is a newcomer, or else somebody who has been here.
    "Applicant.newcomer": [examples(Newcomer, {})[0], None],
    "Applicant.person": [0, 5],
    "Applicant.onto": [None, "a hash"],
}


def stored(table, last=None):
    entry, _document = codec.entry_for({}, None, table, None)
    document = codec.document_after({}, [entry])
    return codec.read_table(document, table.version, table.at, last).table


def test_every_field_of_a_table_survives():
    made = Sitting().table
    given = GIVEN | {
        "Table.game_name": [made.game_name],
        "Table.options": [made.options],
        "Table.phase": [Lobby()],
        "Table.line": [(ANA,)],
        "Person.id": [ANA],
    }
    for table in examples(Table, given):
        assert stored(table) == table


@pytest.mark.parametrize("phase", [Lobby, Dealing, Finished])
def test_every_field_of_a_phase_survives(phase):
    table = Sitting("stud", 2, open_ended=True).start().play_hand().act(ANA, "deal").table
    match, last, name = table.phase.match, table.phase.last, phase.__name__
    given = {
        f"{name}.seats": [(seat, Seat(BO)) for seat in examples(Seat, {"Seat.person": [ANA]})],
        f"{name}.match": [match],
        f"{name}.last": [last],
        "Finished.ending": [last],
        "Finished.chips": [(3, 4)],
    }
    for each in examples(phase, given):
        assert stored(replace(table, phase=each), last).phase == each


def test_every_field_of_a_game_with_real_cards_survives():
    table = Sitting(real_cards=True).start().act(ANA, "paid", seats=[0]).table
    given = {"Scoring.seats": [table.phase.seats], "Scoring.scoreboard": [table.phase.scoreboard]}
    for each in examples(Scoring, given):
        assert stored(replace(table, phase=each)).phase == each


def test_every_field_of_a_scoreboard_survives(monkeypatch):
    table = Sitting(real_cards=True).start().table
    score, entries = table.phase.scoreboard.score, tuple(examples(ScoreEntry, {}))
    # Made-up entries break the rules, which is not what is tried here.
    monkeypatch.setattr(type(score), "replayed", lambda s, read: replace(s, entries=tuple(read)))
    for board in examples(Scoreboard, {"Scoreboard.score": [replace(score, entries=entries)]}):
        data = json.loads(json.dumps(write_scoreboard(board)))
        assert read_scoreboard(data, table.game, table.options) == board


def test_every_field_of_a_club_survives(monkeypatch):
    # Made-up chips do not add up.
    monkeypatch.setattr("viuda.club.model.club.Tournament.__post_init__", lambda self: None)
    options = {"stake": 2, "currency": None}
    given = GIVEN | {
        "Club.rules": [{"stud": options}],
        "Tournament.options": [options],
        "Club.batch": [None],
        "Club.booking": [None],  # It is stored beside the club's entry, and read by the ledger.
    }
    for club in examples(Club, given):
        entry, _document = clubs.entry_for({}, None, club)
        assert clubs.read_club(codec.document_after({}, [entry]), club.version, club.at) == club
