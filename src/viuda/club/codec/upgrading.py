"""Older clubs, brought up to today's format.

A document and a booking are upgraded as they are read. The books are worked out again from the
bookings, and stored with the club's next change.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from viuda.club.ledger.account import Account
from viuda.club.ledger.books import Books, recounted
from viuda.club.model.bookings import Booking, last_played_last
from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.games.wire import Json
from viuda.room.money.payments import Payment

FORMAT = 2


def upgraded(document: Json) -> Json:
    version = document["format"]
    if version not in range(1, FORMAT + 1):
        raise ValueError(f"format {version} is from a later release")
    for step in (_from_1,)[version - 1 :]:
        document = step(document)
    return document


def _from_1(old: Json) -> Json:
    """What release 0.2.0 wrote. `old` is still in use, so changed parts must be copies."""
    added = {"last_hand": 0, "step": 1, "entry_until": 0, "rebuys": {}, "steps": {}, "moved": {}}
    tournaments = {key: each | added for key, each in old["tournaments"].items()}
    seasons = [[*each, "money", list[int](), 0] for each in old["seasons"]]
    versions = {"last_removal": 0, "last_merge": 0}
    league: Json = {"family": False, "imports": [], "imported": 0, "seasons": seasons}
    return old | versions | league | {"format": 2, "old_books": True, "tournaments": tournaments}


def upgraded_booking(old: Json) -> Json:
    """In format 1, only a payment's two rows told who had paid whom."""
    if "paid" in old:
        return old
    old = old | {"paid": False, "places": [], "imported": 0}
    if old["kind"] != "payment":
        return old | {"lines": []}
    sign = -1 if old["reversal"] else 1
    payee, payer = sorted(old["rows"], key=lambda row: sign * row[-1])
    return old | {"lines": [[payer[0], payee[0], sign * payer[-1]]]}


def upgraded_books(club: Club, bookings: Sequence[Booking], all_time: str | None) -> Books:
    """Format 1 kept debts on every sheet, bots' too. `all_time` is the stored sheet of all time."""
    sheets, accounts = recounted(club, bookings), dict[str, Account]()
    for booking in sorted(bookings, key=lambda each: each.version):
        account = accounts.get(booking.currency, Account()).adding(club, booking)
        accounts = last_played_last(accounts, booking, account)
    for currency, totals in json.loads(all_time)["totals"] if all_time else ():
        said = Account(
            dues={
                who: taken - paid + corrected + settled
                for who, *_counts, paid, taken, corrected, settled in totals["rows"]
                if club.members[who].role is not Role.BOT
            }
        )
        # People who had settled everything, with bots too, must not be asked for more.
        account = accounts[currency]
        dues = account.dues if any(said.by_person(club).values()) else said.dues
        kept = tuple(Payment(*each) for each in totals["plan"])
        accounts[currency] = replace(account, dues=dues, kept=kept)
    return Books(sheets, accounts)
