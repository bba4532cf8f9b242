"""A club's books as release 0.2.0 stored them, all on the night of 1 January 2026.

Euros: Ana +3, Bo -1, Cai -1 and the bot Gallo -1; then Ana -2, Bo -2 and Gallo +4. Bo paid Gallo 3.
Kronor: Ana +10, Bo -30 and Gallo +20. Bo paid Gallo 30, and Gallo paid Ana 10.
No currency: Bo lost 20 to Ana, and 3 was marked under the season and taken back. The 20 was marked
under all time and again under the night. A season began, and a correction gave Ana 5 of Cai's.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from tests.club.books import Books, refusal, run
from tests.room.sitting import ANA, BO, CAI
from viuda.club import codec
from viuda.club.runtime.live_club import LiveClub, advanced
from viuda.room.codec.documents import LogEntry
from viuda.room.runtime.workers import Workers


def opened(books):
    books.live = LiveClub(books.live.id, books.log, Workers())
    run(books.live.refresh())
    return books


@pytest.fixture
def old():
    kept = json.loads(Path(__file__).with_name("club-0.2.0.json").read_text())
    books, whole = Books(now=kept["at"]), json.dumps(kept["document"])
    books.log.entries = [LogEntry(n + 1, True, whole, kept["at"]) for n in range(kept["version"])]
    books.log.told = {each["number"]: json.dumps(each) for each in kept["bookings"]}
    books.log.stored = {name: json.dumps(each) for name, each in kept["sheets"].items()}
    return opened(books)


def dues(books, currency):
    people = books.ledger(currency=currency)["people"]
    return {row["name"]: row["due"] for row in people if row["due"]}


def test_each_is_due_what_all_time_said_but_for_bots(old):
    for _start in range(2):
        assert dues(opened(old), None) == {"Ana": -15, "Bo": 20, "Cai": -5}
        assert dues(old, "EUR") == {"Ana": 2, "Bo": -1, "Cai": -1}
        assert dues(old, "SEK") == {}, "nothing was outstanding"


def test_a_correction_moves_to_the_season_of_its_nights_games(old):
    assert (old.balances("season-2", currency=None), old.listed("season-2")) == ({}, [])
    assert old.balances("season-1", currency=None) == {"Ana": 25, "Bo": -20, "Cai": -5}
    assert len(old.listed("season-1")) == len(old.bookings) == 12


def test_old_entries_can_be_taken_back_once(old):
    slip, _undone, _once, twice, correction = old.bookings[-5:]
    assert refusal(old.reverse, slip) == "not_now"
    assert dues(old.reverse(twice), None) == {"Ana": 5, "Cai": -5}
    assert (dues(old.reverse(correction), None), old.balances("season-2")) == ({}, {})


def test_a_game_may_be_the_first_change_after_the_upgrade(old):
    old.game({ANA: -100, BO: 200, CAI: -100}, currency="EUR")
    assert dues(opened(old), "EUR") == {"Ana": 1, "Bo": 1, "Cai": -2}


def test_a_change_from_the_command_line_leaves_the_books_to_be_upgraded(old):
    club = advanced(old.club, lambda club: replace(club, title="New"), old.now)
    old.log.entries.append(codec.entry_for(old.live._document, old.club, club)[0])
    assert (dues(opened(old), "EUR")["Ana"], old.club.title) == (2, "New")
