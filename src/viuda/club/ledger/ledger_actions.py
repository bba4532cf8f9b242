"""What members enter in the ledger: results, payments, corrections and reversals."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from viuda.club.ledger.books import Books
from viuda.club.ledger.sheets import Totals
from viuda.club.model.bookings import AllTime, Booking, Period, Row
from viuda.club.model.club import Club
from viuda.club.model.limits import LARGEST_AMOUNT, LONGEST_NOTE, MOST_MEMBERS
from viuda.club.model.members import Member, Role
from viuda.club.model.news import announce
from viuda.club.model.refusals import no_such_member, not_an_organiser
from viuda.club.people.joining import find_member
from viuda.errors import MalformedError, quoted
from viuda.games.wire import Json
from viuda.json_fields import UNSAID, Unsaid, cannot_be, read_fields
from viuda.languages import _
from viuda.languages.money import Money, step_of, typed_hundredths
from viuda.room.model.names import read_line
from viuda.room.model.options import CURRENCY
from viuda.room.model.refusals import (
    ConflictError,
    ForbiddenError,
    NotFoundError,
    not_now,
    somebody_else,
)
from viuda.room.money.payments import Payment


@dataclass(frozen=True, kw_only=True)
class Entering:
    """What any entry may say. `seen` is the ledger's version as the caller saw it."""

    currency: Annotated[str | Unsaid | None, "no_such_currency"] = UNSAID
    note: str | None = None
    seen: int | None = None

    def missed(self, version: int) -> bool:
        return self.seen is not None and version > self.seen


@dataclass(frozen=True, kw_only=True)
class Paying(Entering):
    from_: Annotated[int, "no_such_member"]
    to: Annotated[int, "no_such_member"]
    amount: Annotated[float | str, "bad_amount"]


@dataclass(frozen=True, kw_only=True)
class Correcting(Entering):
    """`amounts` are added to the balances of a night, by member."""

    amounts: Json


@dataclass(frozen=True, kw_only=True)
class Playing(Correcting):
    """`amounts` are what each won or lost. Unless `paid` says, an earlier night's are paid."""

    currency: Annotated[str | Unsaid | None, "bad_option"] = UNSAID
    places: dict[str, int] | None = None
    paid: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Reversing(Entering):
    entry: Annotated[int, "no_such_entry", NotFoundError]


def _hundredths(given: object, currency: str, *, signed: bool = False) -> int:
    """A number, or an amount as it is typed. It may be a fraction of a yen, as old debts are."""
    typed = str(given).strip()[:40] if isinstance(given, str | int | float) else ""
    sign, digits = (
        (typed[0], typed[1:]) if signed and typed[:1] in ("+", "-", "\u2212") else ("+", typed)
    )
    # In a number a point is never between thousands.
    exact = isinstance(given, str) or len(digits.partition(".")[2]) <= 2
    amount = typed_hundredths(digits, currency, fractions=True) if exact else None
    if amount is None and exact and typed_hundredths(digits) is not None:
        said = {"name": _("Amount"), "currency": currency, "value": quoted(given)}
        text = _("{name} must be an amount of {currency}, not {value}.", **said)
        raise MalformedError("bad_amount", text)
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


def _not_whole(amount: int, currency: str) -> MalformedError:
    said = {"name": _("Amount"), "currency": currency, "value": Money(amount)}
    text = _("{name} must be a whole amount of {currency}, not {value}.", **said)
    return MalformedError("bad_amount", text)


def read_currency(books: Books, period: Period, named: str | Unsaid | None = UNSAID) -> str:
    """The one that is named, where None or "" is no currency, or else the last played for."""
    if named is UNSAID:
        played = (name for name, each in books.sheets[period].totals.items() if each.games)
        return ["", *books.accounts, *played][-1]
    currency = (named or "").strip().upper()
    if currency and currency not in books.accounts:
        text = _("Nothing was played for in {name} then.", name=quoted(named))
        raise MalformedError("no_such_currency", text)
    return currency


def _person(club: Club, who: int) -> Member:
    if (member := find_member(club, who, least=Role.BOT)).role is Role.BOT:
        text = _("{name} is a bot. Nobody pays a bot, and no bot pays.", name=member.name)
        raise MalformedError("names_a_bot", text)
    return member


def _entry(
    club: Club, by: Member, period: Period, currency: str, rows: dict[int, Row], asked: Entering
) -> Booking:
    """A correction, as it stands. It is listed under tonight unless the period is a night."""
    night = period if isinstance(period, date) else club.night_of(club.at)
    return Booking(
        kind="correction",
        key=str(club.version),
        at=club.moment_in(night),
        night=night,
        rows=rows,
        currency=currency,
        by=by.id,
        note=read_line(asked.note, LONGEST_NOTE),
    )


def _payment(
    club: Club, by: Member, period: Period, currency: str, lines: Sequence[Payment], asked: Entering
) -> Booking:
    settled = Counter[int]()
    for payer, payee, amount in lines:
        settled.update({payer: amount, payee: -amount})
    rows = {who: Row(settled=amount) for who, amount in settled.items()}
    booking = _entry(club, by, period, currency, rows, asked)
    return replace(booking, kind="payment", lines=tuple(lines))


def pay(
    club: Club, by: Member, period: Period, books: Books, asked: Paying, most: int | None = None
) -> Club:
    """Up to `most`, or the whole debt. The period only says under which night it is listed.

    It may have a fraction of a yen only where that settles an old one.
    """
    payer, payee = _person(club, asked.from_), _person(club, asked.to)
    if not by.organises and by.id not in (payer.id, payee.id):
        raise _not_theirs()
    currency = read_currency(books, period, asked.currency)
    amount = _hundredths(asked.amount, currency)
    if payer.id == payee.id:
        raise somebody_else()
    if not amount:
        raise MalformedError("bad_amount", _("The amount cannot be 0."))
    made = books.sheets[AllTime()].totals.get(currency, Totals()).made
    # Both ends may tap at once.
    since = (each.payment[:2] for each in made if asked.missed(int(each.key)))
    if any(tuple(map(club.known_as, ends)) == (payer.id, payee.id) for ends in since):
        raise ConflictError("marked_already", _("That payment has just been marked as made."))
    account = books.account(currency)
    if (debt := -account.by_person(club)[payer.id]) <= 0:
        raise ConflictError("owes_nothing", _("{name} owes nothing.", name=payer.name))
    if amount > (most or debt):
        text = _(
            "{name} owes only {amount}.", name=payer.name, amount=Money(most or debt, currency)
        )
        raise ConflictError("owes_less", text)
    listed = (each.amount for each in account.lines(club) if each[:2] == (payer.id, payee.id))
    if all((owed - amount) % step_of(currency) for owed in (0, debt, *listed)):
        raise _not_whole(amount, currency)
    line = Payment(payer.id, payee.id, amount)
    return club.booked(_payment(club, by, period, currency, [line], asked))


def pay_all(club: Club, by: Member, period: Period, books: Books, asked: Entering) -> Club:
    """Every line of one currency's list, in one entry."""
    account = books.account(currency := read_currency(books, period, asked.currency))
    if asked.missed(max(account.changed, club.last_merge)):
        raise ConflictError("stale_ledger", _("The list has just changed. Look again."))
    if not (lines := account.lines(club)):
        raise ConflictError("owes_nothing", _("Nobody owes anything."))
    booking = replace(_payment(club, by, period, currency, lines, asked), kind="all_paid")
    return announce(club.booked(booking), "all_paid", by=by.name)


def _named(club: Club, who: str) -> int:
    if not (who.isascii() and who.isdigit() and len(who) < 10):
        raise no_such_member(who)
    return _person(club, int(who)).id


def _nets(club: Club, given: Json, currency: str) -> dict[int, int]:
    nets = Counter[int]()
    for who, amount in given.items():
        nets[_named(club, who)] += _hundredths(amount, currency, signed=True)
    if odd := next((net for net in nets.values() if net % step_of(currency)), None):
        raise _not_whole(odd, currency)
    if over := nets.total():
        text = _("The amounts must add up to 0, but they make {amount}.", amount=Money(over))
        raise MalformedError("bad_amount", text)
    return dict(nets)


def correct(club: Club, by: Member, night: date, books: Books, asked: Correcting) -> Club:
    currency = read_currency(books, night, asked.currency)
    nets = _nets(club, asked.amounts, currency)
    if not (rows := {who: Row(corrected=net) for who, net in nets.items() if net}):
        raise MalformedError("bad_amount", _("The amount cannot be 0."))
    if asked.missed(books.sheets[night].corrected):
        raise ConflictError("stale_ledger", _("That night has just been corrected. Look again."))
    booking = _entry(club, by, night, currency, rows, asked)
    return announce(club.booked(booking), "corrected", night.isoformat(), by=by.name)


def played_for(club: Club, books: Books, named: str | Unsaid | None) -> str:
    """Any currency that is named, or else that of the house rules, or else the last played for."""
    if named is not UNSAID:
        return CURRENCY.read(named or None) or ""
    return club.rules.get(club.game, {}).get("currency") or ["", *books.accounts][-1]


def game_rows(nets: Mapping[int, int], places: Mapping[int, int]) -> dict[int, Row]:
    """Of a game of which only the results are known. The best place wins, or else the best net."""
    first, most = min(places.values(), default=0), max(nets.values())
    won = {who: places.get(who) == first if places else 0 < nets[who] == most for who in nets}
    return {
        who: Row(games=1, wins=int(won[who]), paid=max(-net, 0), taken=max(net, 0))
        for who, net in nets.items()
    }


def play(club: Club, by: Member, night: date, books: Books, asked: Playing) -> Club:
    currency = played_for(club, books, asked.currency)
    places = {_named(club, who): place for who, place in (asked.places or {}).items()}
    nets = dict.fromkeys(places, 0) | _nets(club, asked.amounts, currency)
    if len(nets) < 2 or not (places or any(nets.values())):
        text = _("A result needs two people or more, with amounts or places.")
        raise MalformedError("bad_amount", text)
    if wrong := [place for place in places.values() if not 1 <= place <= MOST_MEMBERS]:
        raise cannot_be("places", wrong[0])
    if asked.missed(books.sheets[night].corrected):
        text = _("Something has just been entered for that night. Look again.")
        raise ConflictError("stale_ledger", text)
    paid = night < club.night_of(club.at) if asked.paid is None else asked.paid
    booking = _entry(club, by, night, currency, game_rows(nets, places), asked)
    club = club.booked(replace(booking, kind="game", places=places, paid=paid))
    return announce(club, "typed", night.isoformat(), by=by.name)


def enter(club: Club, by: Member, period: Period, books: Books, kind: str, fields: Json) -> Club:
    """Any kind of entry but a reversal, which needs the booking that it takes back."""
    if kind != "payment" and not by.organises:
        raise not_an_organiser()
    shape, do = _KINDS[kind]
    return do(club, by, period, books, read_fields(shape, fields))


_KINDS: dict[str, tuple[type[Entering], Callable[..., Club]]] = {
    "payment": (Paying, pay),
    "all_paid": (Entering, pay_all),
    "correction": (Correcting, correct),
    "game": (Playing, play),
}
# These are for a night, and no other period.
OF_A_NIGHT = ("correction", "game")


def reverse(club: Club, by: Member, booking: Booking, books: Books, note: str | None) -> Club:
    if not by.organises and booking.kind != "payment":
        raise not_an_organiser()
    if not by.organises and by.id not in map(club.known_as, booking.rows):
        raise _not_theirs()
    if booking.key in books.sheets[booking.night].reversed:
        raise not_now(_("That entry has already been taken back."))
    club = club.booked(booking.reversed(by.id, read_line(note, LONGEST_NOTE)))
    return announce(club, "reversed", booking.night.isoformat(), by=by.name)


def _not_theirs() -> ForbiddenError:
    return ForbiddenError(
        "not_organiser", _("A payment is for its payer, its payee or an organiser to mark.")
    )
