"""A club's ledger as people read it: standings, who pays whom, a plot, and the entries."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from viuda.club.bookings import Booking, Period, Row
from viuda.club.club import Club
from viuda.club.codec.clubs import ROLE_WORDS
from viuda.club.members import Role
from viuda.club.periods import period_name
from viuda.club.sheets import Sheet, Totals, payment_in
from viuda.games.wire import Json
from viuda.room.ledger import units
from viuda.room.payments import Payment


def ledger_json(club: Club, period: Period, sheet: Sheet, currency: str) -> Json:
    totals = sheet.totals.get(currency, Totals())
    rows = {who: row for who, row in totals.by_person(club.known_as).items() if any(row)}
    order = sorted(rows, key=lambda who: (-rows[who].balance, -rows[who].wins, who))
    return {
        "version": club.version,
        "period": period_name(period),
        "currency": currency or None,
        "currencies": sorted((name or None for name in sheet.totals), key=lambda name: name or ""),
        "games": totals.games,
        "people": [_row_json(club, who, rows[who]) for who in order],
        "payments": [_payment_json(club, each) for each in totals.to_pay(club.known_as)],
        "made": [{"entry": m.number, **_payment_json(club, m.payment)} for m in totals.made],
    }


def _row_json(club: Club, who: int, row: Row) -> Json:
    member = club.people[who]
    return {
        "person": who,
        "member": who,
        "name": member.name,
        "role": ROLE_WORDS[member.role],
        "bot": member.origin if member.role is Role.BOT else None,
        "games": row.games,
        "wins": row.wins,
        "stakes": row.stakes,
        "rebuys": row.rebuys,
        "paid": units(row.paid),
        "taken": units(row.taken),
        "corrected": units(row.corrected),
        "balance": units(row.balance),
        "settled": units(row.settled),
        "due": units(row.due),
    }


def _payment_json(club: Club, payment: Payment) -> Json:
    payer, payee = club.people[payment.payer], club.people[payment.payee]
    ends = {"from": payer.name, "to": payee.name, "payer": payer.id, "payee": payee.id}
    return {**ends, "amount": units(payment.amount)}


def settled_up(club: Club, sheets: Iterable[Sheet], currency: str) -> list[int]:
    """Those whom payments have left with nothing to pay or get, on any of these sheets."""
    each = (sheet.totals.get(currency, Totals()).by_person(club.known_as) for sheet in sheets)
    return sorted(
        {who for rows in each for who, row in rows.items() if row.settled and not row.due}
    )


def plot_json(club: Club, sheet: Sheet, currency: str) -> Json:
    """Each person's running total, at the same moments for all."""
    totals = sheet.totals.get(currency, Totals())
    rows = totals.by_person(club.known_as)
    lines: dict[int, list[float]] = {who: [] for who in sorted(rows) if any(rows[who])}
    running: Counter[int] = Counter()
    for point in totals.points:
        for who, change in point.changes.items():
            running[club.people[who].id] += change
        for who, line in lines.items():
            line.append(units(running[who]))
    return {
        "at": [point.at for point in totals.points],
        "lines": [
            {"member": who, "name": club.people[who].name, "totals": line}
            for who, line in lines.items()
        ],
    }


def night_json(night: date, sheet: Sheet) -> Json:
    games = sum(each.games for each in sheet.totals.values())
    return {"night": night.isoformat(), "games": games}


def booking_json(club: Club, booking: Booking, sheet: Sheet) -> Json:
    """`sheet` is that of its shortest period."""
    rows = Totals(rows=booking.rows).by_person(club.known_as)
    payment = payment_in(booking) if booking.kind == "payment" else None
    if payment and booking.reversal:
        payment = Payment(payment.payee, payment.payer, payment.amount)
    return {
        "entry": booking.number,
        "kind": booking.kind,
        "reversal": booking.reversal,
        "reversed": not booking.reversal and booking.key in sheet.reversed,
        "at": booking.entered if booking.by or booking.reversal else booking.at,
        "night": booking.night.isoformat(),
        "period": period_name(booking.periods[0]),
        "currency": booking.currency or None,
        "table": booking.table,
        "game": booking.game,
        "by": booking.by and club.people[booking.by].name,
        "note": booking.note,
        "payment": payment and _payment_json(club, payment),
        "people": [
            {"member": who, "name": club.people[who].name, "net": units(row.balance)}
            | {"won": bool(row.wins)}
            for who, row in sorted(rows.items(), key=lambda each: -each[1].balance)
            if not payment
        ],
    }
