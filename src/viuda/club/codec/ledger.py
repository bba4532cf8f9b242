"""Bookings, which are attached to a club's entries, and the sheets and accounts that follow."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from viuda.club.codec.upgrading import upgraded_booking
from viuda.club.ledger.account import Account
from viuda.club.ledger.books import Books
from viuda.club.ledger.sheets import Finish, Made, Point, Sheet, Totals
from viuda.club.model.bookings import AllTime, Batch, Booking, Period, Row
from viuda.games.wire import Json
from viuda.room.codec.documents import as_text
from viuda.room.money.payments import Payment

# The accounts are stored as one more sheet.
ACCOUNTS = "accounts"


def sheet_name(period: Period) -> str:
    """Only letters and digits, which every database sorts alike."""
    match period:
        case AllTime():
            return "all"
        case date():
            return "night" + period.isoformat().replace("-", "")
        case int():
            return f"season{period}"


def read_period(name: str) -> Period:
    if name.startswith("night"):
        return date.fromisoformat(name.removeprefix("night"))
    return AllTime() if name == "all" else int(name.removeprefix("season"))


def _write_rows(rows: Mapping[int, Row]) -> list[list[int]]:
    return [
        [who, r.games, r.wins, r.stakes, r.rebuys, r.paid, r.taken, r.corrected, r.settled]
        for who, r in rows.items()
    ]


def _read_rows(data: list[list[int]]) -> dict[int, Row]:
    return {who: Row(*numbers) for who, *numbers in data}


def _write_lines(lines: tuple[Payment, ...]) -> list[list[int]]:
    return [[each.payer, each.payee, each.amount] for each in lines]


def _read_lines(data: list[list[int]]) -> tuple[Payment, ...]:
    return tuple(Payment(*each) for each in data)


def _write_booking(booking: Booking) -> Json:
    return {
        "number": booking.number,
        "kind": booking.kind,
        "key": booking.key,
        "at": booking.at,
        "entered": booking.entered,
        "night": booking.night.isoformat(),
        "rows": _write_rows(booking.rows),
        "lines": _write_lines(booking.lines),
        "currency": booking.currency,
        "table": booking.table,
        "game": booking.game,
        "carried": booking.carried,
        "paid": booking.paid,
        "places": list(booking.places.items()),
        "imported": booking.imported,
        "shared": booking.shared,
        "by": booking.by,
        "note": booking.note,
        "reversal": booking.reversal,
    }


def write_booking(booking: Booking) -> str:
    return as_text(_write_booking(booking))


def read_booking(text: str) -> Booking:
    return _read_booking(upgraded_booking(json.loads(text)))


def write_batch(batch: Batch) -> str:
    bookings = list(map(_write_booking, batch.bookings))
    return as_text({"bookings": bookings, "names": list(batch.names)})


def read_batch(text: str) -> Batch:
    data = json.loads(text)
    names = tuple((who, name) for who, name in data["names"])
    return Batch(tuple(map(_read_booking, data["bookings"])), names)


def _read_booking(data: Json) -> Booking:
    return Booking(
        number=data["number"],
        kind=data["kind"],
        key=data["key"],
        at=data["at"],
        entered=data["entered"],
        night=date.fromisoformat(data["night"]),
        rows=_read_rows(data["rows"]),
        lines=_read_lines(data["lines"]),
        currency=data["currency"],
        table=data["table"],
        game=data["game"],
        carried=data["carried"],
        paid=data["paid"],
        places=dict(data["places"]),
        imported=data["imported"],
        shared=data.get("shared", 0),
        by=data["by"],
        note=data["note"],
        reversal=data["reversal"],
    )


def _write_totals(totals: Totals) -> Json:
    return {
        "games": totals.games,
        "rows": _write_rows(totals.rows),
        "points": [
            [each.since, each.at, each.weight, list(each.changes), list(each.changes.values())]
            for each in totals.points
        ],
        "finishes": [[*finish, count] for finish, count in totals.finishes.items()],
        "made": [[m.number, m.key, m.at, m.whole, *m.payment] for m in totals.made],
    }


def _read_point(data: list[Any]) -> Point:
    since, at, weight, people, changes = data
    return Point(since, at, weight, dict(zip(people, changes, strict=True)))


def _read_totals(data: Json) -> Totals:
    return Totals(
        games=data["games"],
        rows=_read_rows(data["rows"]),
        points=tuple(map(_read_point, data["points"])),
        finishes={Finish(*finish): count for *finish, count in data["finishes"]},
        made=tuple(Made(n, key, at, whole, Payment(*p)) for n, key, at, whole, *p in data["made"]),
    )


def _write_sheet(sheet: Sheet) -> Json:
    return {
        "totals": [[currency, _write_totals(each)] for currency, each in sheet.totals.items()],
        "reversed": sorted(sheet.reversed),
        "corrected": sheet.corrected,
        "last_games": sheet.last_games,
        "moments": sheet.moments,
    }


def _read_sheet(data: Json) -> Sheet:
    return Sheet(
        totals={currency: _read_totals(each) for currency, each in data["totals"]},
        reversed=frozenset(data["reversed"]),
        corrected=data["corrected"],
        last_games=tuple(data["last_games"]),
        moments=data["moments"],
    )


def _write_account(account: Account) -> Json:
    return {
        "dues": list(account.dues.items()),
        "company": [[guest, sorted(met)] for guest, met in account.company.items()],
        "kept": _write_lines(account.kept),
        "before": _write_lines(account.before),
        "changed": account.changed,
    }


def _read_account(data: Json) -> Account:
    return Account(
        dues=dict(data["dues"]),
        company={guest: frozenset(met) for guest, met in data["company"]},
        kept=_read_lines(data["kept"]),
        before=_read_lines(data["before"]),
        changed=data["changed"],
    )


def write_books(books: Books) -> tuple[tuple[str, str], ...]:
    """Texts by name."""
    parts: Json = {sheet_name(period): _write_sheet(each) for period, each in books.sheets.items()}
    parts[ACCOUNTS] = {currency: _write_account(each) for currency, each in books.accounts.items()}
    return tuple((name, as_text(data)) for name, data in parts.items())


def read_books(texts: Mapping[str, str], periods: Iterable[Period]) -> Books:
    parts = {name: json.loads(text) for name, text in texts.items()}
    names = {period: sheet_name(period) for period in periods}
    return Books(
        {at: _read_sheet(parts[name]) if name in parts else Sheet() for at, name in names.items()},
        {currency: _read_account(each) for currency, each in parts.get(ACCOUNTS, {}).items()},
    )
