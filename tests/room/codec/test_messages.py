"""A message that was waiting when release 0.2.0 stopped is read as what it was."""

from dataclasses import replace

import pytest

from viuda.room.codec.messages import read_outbox
from viuda.room.model.messages import (
    Guest,
    HandReport,
    OpenTable,
    Played,
    Result,
    ResultRow,
    SamePerson,
    SitOut,
    Stack,
    TableOrders,
    Undone,
)

CAI = {"person": 3, "name": "Cai", "bot": None}
GAME = {"key": "t/1/4", "at": 5.5, "currency": "EUR", "game": "stud"}
ROWS = {"rows": [[{"member": 7}, 1, 1, 1, 0, 500, 1000], [CAI, 1, 0, 1, 0, 500, 0]]}
RESULT = Result(
    **GAME,
    rows=(
        ResultRow(7, 1, 1, 1, 0, 500, 1000),
        ResultRow(Guest(3, "Cai", None), 1, 0, 1, 0, 500, 0),
    ),
)
LEVEL = {"tournament": "x", "number": 2, "level": 1, "paused": False, "cleared": 0, "hold": None}
SEATS = {"blinds": [1, 2], "players": [[7, 100, False]]}
SEATED = {"blinds": (1, 2), "players": (Stack(7, 100, False),)}


@pytest.mark.parametrize(
    ("kind", "stored", "body"),
    [
        ("result", GAME | ROWS, RESULT),
        ("result", GAME | ROWS | {"places": [1, 2]}, replace(RESULT, places=(1, 2))),
        ("undone", GAME | ROWS, Undone(RESULT)),
        ("same", {"person": 4, "is": CAI}, SamePerson(4, Guest(3, "Cai", None))),
        (
            "hand",
            {"tournament": "x", "hand": 9, "players": [[7, 100, 80, True]], "due": [7]},
            HandReport("x", 9, (Played(7, 100, 80, True),), (7,)),
        ),
        (
            "open",
            LEVEL | SEATS | {"host": 7, "options": {"stack": 100}},
            OpenTable(TableOrders(**LEVEL, **SEATED), 7, {"stack": 100}),
        ),
        (
            "orders",
            LEVEL | SEATS | {"moved": [[8, "u"]], "places": [[9, 5]]},
            TableOrders(**LEVEL, **SEATED, moved=((8, "u"),), places=((9, 5),)),
        ),
        ("sit_out", {"tournament": "x", "member": 7}, SitOut("x", 7)),
    ],
)
def test_a_stored_message_is_read_as_its_typed_value(kind, stored, body):
    [message] = read_outbox({"sent": 3, "letters": {"3": ["t", kind, stored]}}).messages
    assert (message.number, message.table, message.body) == (3, "t", body)
