"""What members enter in the ledger: payments, corrections and reversals. Nothing is rubbed out."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from viuda.club.bookings import AllTime, Booking, Period, Row
from viuda.club.club import Club
from viuda.club.joining import find_member
from viuda.club.limits import LARGEST_AMOUNT, LONGEST_NOTE
from viuda.club.members import Member, Role
from viuda.club.news import announce
from viuda.club.refusals import not_an_organiser, somebody_else
from viuda.club.sheets import Sheet
from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.languages.money import Money, typed_hundredths
from viuda.room.names import read_line
from viuda.room.payments import Payment
from viuda.room.refusals import ConflictError, ForbiddenError, not_now

Fields = Mapping[str, Any]


def _hundredths(given: object, *, signed: bool = False) -> int:
    """A number, or an amount as it is typed."""
    text = str(given).strip()[:40] if isinstance(given, str | int | float) else ""
    sign, digits = (
        (text[0], text[1:]) if signed and text[:1] in ("+", "-", "\u2212") else ("+", text)
    )
    # In a number a point is never between thousands.
    exact = isinstance(given, str) or len(digits.partition(".")[2]) <= 2
    amount = typed_hundredths(digits) if exact else None
    if amount is None or amount > LARGEST_AMOUNT:
        raise MalformedError(
            "bad_amount",
            _(
                "An amount is a number up to {most}, to two decimals, not {value}.",
                most=Money(LARGEST_AMOUNT),
                value=quoted(given),
            ),
        )
    return amount if sign == "+" else -amount


def read_currency(sheet: Sheet, fields: Fields) -> str:
    """The one that is named, where None or "" is no currency, or else the last to be used."""
    if "currency" not in fields:
        return next(reversed(list(sheet.totals)), "")
    currency = str(fields["currency"] or "").strip().upper()
    if currency and currency not in sheet.totals:
        text = _("Nothing was played for in {name} then.", name=quoted(fields["currency"]))
        raise MalformedError("no_such_currency", text)
    return currency


def _occasion(club: Club, period: Period) -> tuple[float, date, tuple[Period, ...]]:
    """What settles a night counts in its season too, but what settles a season is of no night."""
    if isinstance(period, date):
        at = min(club.at, club.end_of(period))
        return at, period, (period, *club.periods_of(at)[1:])
    return club.at, club.night_of(club.at), tuple(dict.fromkeys((period, AllTime())))


def _booking(
    club: Club, by: Member, period: Period, currency: str, rows: dict[int, Row], note: object
) -> Booking:
    at, night, periods = _occasion(club, period)
    return Booking(
        kind="payment" if any(row.settled for row in rows.values()) else "correction",
        key=str(club.version),
        at=at,
        night=night,
        periods=periods,
        rows=rows,
        currency=currency,
        by=by.id,
        note=read_line(note, LONGEST_NOTE),
    )


def pay(club: Club, by: Member, period: Period, sheet: Sheet, fields: Fields) -> Club:
    """`seen` is the ledger's version as the caller saw it, so that both ends may tap at once."""
    payer, payee = (find_member(club, fields.get(end), least=Role.BOT) for end in ("from", "to"))
    if not by.organises and by.id not in (payer.id, payee.id):
        raise _not_theirs()
    amount, currency = _hundredths(fields.get("amount")), read_currency(sheet, fields)
    if payer.id == payee.id:
        raise somebody_else()
    if not amount:
        raise MalformedError("bad_amount", _("The amount cannot be 0."))
    totals, seen = sheet.totals.get(currency), fields.get("seen")
    payment = Payment(payer.id, payee.id, amount)
    made = totals.made if totals and type(seen) is int else ()
    if any(each.payment == payment and int(each.key) > int(seen or 0) for each in made):
        raise ConflictError("marked_already", _("That payment has just been marked as made."))
    if not totals or totals.by_person(club.known_as).get(payer.id, Row()).due >= 0:
        raise ConflictError("owes_nothing", _("{name} owes nothing for that.", name=payer.name))
    rows = {payer.id: Row(settled=amount), payee.id: Row(settled=-amount)}
    return club.booked(_booking(club, by, period, currency, rows, fields.get("note")))


def correct(club: Club, by: Member, period: Period, sheet: Sheet, fields: Fields) -> Club:
    """`amounts` are added to the balances of a night, by member."""
    if not by.organises:
        raise not_an_organiser()
    given = fields.get("amounts")
    if not isinstance(period, date) or not isinstance(given, dict):
        raise MalformedError("bad_request", _("A correction needs a night, and amounts by member."))
    rows: dict[int, Row] = {}
    for who, amount in given.items():
        number = int(who) if who.isascii() and who.isdigit() and len(who) < 10 else who
        member = find_member(club, number, least=Role.BOT)
        rows[member.id] = rows.get(member.id, Row()).plus(
            Row(corrected=_hundredths(amount, signed=True))
        )
    if over := sum(row.corrected for row in rows.values()):
        text = _("The amounts must add up to 0, but they make {amount}.", amount=Money(over))
        raise MalformedError("bad_amount", text)
    if not (rows := {who: row for who, row in rows.items() if row.corrected}):
        raise MalformedError("bad_amount", _("The amount cannot be 0."))
    if type(seen := fields.get("seen")) is int and sheet.corrected > seen:
        raise ConflictError("stale_ledger", _("That night has just been corrected. Look again."))
    booking = _booking(club, by, period, read_currency(sheet, fields), rows, fields.get("note"))
    return announce(club.booked(booking), "corrected", period.isoformat(), by=by.name)


def reverse(club: Club, by: Member, booking: Booking, sheet: Sheet, note: object) -> Club:
    if not by.organises and booking.kind != "payment":
        raise not_an_organiser()
    if not by.organises and by.id not in map(club.known_as, booking.rows):
        raise _not_theirs()
    if booking.key in sheet.reversed:
        raise not_now(_("That entry has already been taken back."))
    club = club.booked(booking.reversed(by.id, read_line(note, LONGEST_NOTE)))
    return announce(club, "reversed", booking.night.isoformat(), by=by.name)


def _not_theirs() -> ForbiddenError:
    return ForbiddenError(
        "not_organiser", _("A payment is for its payer, its payee or an organiser to mark.")
    )
