"""Bookings, which are stored as a table's hands are, and sheets."""

from collections.abc import Mapping
from datetime import date
from typing import Any

import orjson

from viuda.club.bookings import AllTime, Booking, Period, Row
from viuda.club.sheets import Made, Point, Sheet, Totals
from viuda.games.wire import Json
from viuda.room.payments import Payment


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


def write_booking(booking: Booking) -> str:
    data = {
        "number": booking.number,
        "kind": booking.kind,
        "key": booking.key,
        "at": booking.at,
        "entered": booking.entered,
        "night": booking.night.isoformat(),
        "periods": [sheet_name(each) for each in booking.periods],
        "rows": _write_rows(booking.rows),
        "currency": booking.currency,
        "table": booking.table,
        "game": booking.game,
        "carried": booking.carried,
        "by": booking.by,
        "note": booking.note,
        "reversal": booking.reversal,
    }
    return orjson.dumps(data).decode()


def read_booking(text: str) -> Booking:
    data = orjson.loads(text)
    return Booking(
        number=data["number"],
        kind=data["kind"],
        key=data["key"],
        at=data["at"],
        entered=data["entered"],
        night=date.fromisoformat(data["night"]),
        periods=tuple(map(read_period, data["periods"])),
        rows=_read_rows(data["rows"]),
        currency=data["currency"],
        table=data["table"],
        game=data["game"],
        carried=data["carried"],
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
        "made": [[each.number, each.key, *each.payment] for each in totals.made],
        "plan": [[each.payer, each.payee, each.amount] for each in totals.plan],
    }


def _read_point(data: list[Any]) -> Point:
    since, at, weight, people, changes = data
    return Point(since, at, weight, dict(zip(people, changes, strict=True)))


def _read_totals(data: Json) -> Totals:
    return Totals(
        games=data["games"],
        rows=_read_rows(data["rows"]),
        points=tuple(map(_read_point, data["points"])),
        made=tuple(Made(number, key, Payment(*rest)) for number, key, *rest in data["made"]),
        plan=tuple(Payment(*each) for each in data["plan"]),
    )


def write_sheet(sheet: Sheet) -> str:
    totals = [[currency, _write_totals(each)] for currency, each in sheet.totals.items()]
    data = {"totals": totals, "reversed": sorted(sheet.reversed), "corrected": sheet.corrected}
    return orjson.dumps(data).decode()


def read_sheet(text: str) -> Sheet:
    data = orjson.loads(text)
    totals = {currency: _read_totals(each) for currency, each in data["totals"]}
    return Sheet(totals=totals, reversed=frozenset(data["reversed"]), corrected=data["corrected"])
