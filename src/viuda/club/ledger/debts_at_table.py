"""The club's debts at one of its tables: a reader sees, and marks as paid, only their own."""

from dataclasses import replace
from datetime import date, timedelta

from viuda.club.ledger import ledger_actions
from viuda.club.ledger.books import Books
from viuda.club.ledger.standings import payment_json
from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.people import roster
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.ledger import Carried
from viuda.room.model.people import Person
from viuda.room.model.refusals import ConflictError
from viuda.room.model.table import Table
from viuda.room.money.club_reports import without_results
from viuda.room.money.payments import Payment


def _guests(club: Club, table: Table, digest: str) -> list[tuple[Person, Member]]:
    """The guests for whom a device acts here, and who each is in the club's books."""
    return [
        (person, club.people[row.id])
        for person in map(table.people.__getitem__, table.access.people_of(digest))
        if table.member_of(person.id) is None
        for who in person.ids
        if (row := roster.find_guest(club, table.id, who))
    ]


def _readers(club: Club, table: Table, digest: str) -> dict[int, Member]:
    """The member whose token has this hash, and the guests for whom that device acts here.

    A table's host can hand a member's seat to any device, so a seat shows no member's lines.
    """
    found = [each for _person, each in _guests(club, table, digest) if each.role is Role.GUEST]
    if digest in club.devices:
        found.append(club.people[club.devices[digest]])
    return {each.id: each for each in found}


def _currency(table: Table) -> str:
    return table.options["currency"] or ""


def _own(club: Club, books: Books, table: Table, readers: dict[int, Member]) -> list[Payment]:
    lines = books.account(_currency(table)).lines(club)
    return [each for each in lines if each.payer in readers or each.payee in readers]


def lines_json(club: Club, books: Books, table: Table, digest: str) -> Json:
    readers = _readers(club, table, digest)
    lines = [payment_json(club, each) for each in _own(club, books, table, readers)]
    elsewhere = {
        person.name: {"name": person.name, "as": each.name}
        for person, each in _guests(club, table, digest)
        if each.id not in readers or each.name != person.name
    }
    seen = club.version if readers else None
    return {"payments": lines, "seen": seen, "booked_as": list(elsewhere.values())}


def nights_of(club: Club, table: Table) -> set[date]:
    """Where the table's games may be listed, whatever the club's zone has been."""
    times = {each.at for each in table.ledger.values() if not isinstance(each, Carried)}
    nights = set(map(club.night_of, times or [table.at]))
    return {night + timedelta(days) for night in nights for days in (-1, 0, 1)}


def without_those_taken_back(books: Books, table: Table) -> Table:
    """The books have the sheets of the table's nights."""
    return without_results(table, {key for each in books.sheets.values() for key in each.reversed})


def pay(
    club: Club, books: Books, table: Table, digest: str, night: date, asked: ledger_actions.Paying
) -> Club:
    """Only on a line that the caller is shown, so that no refusal tells a guest of other debts."""
    readers = _readers(club, table, digest)
    for payer, payee, amount in _own(club, books, table, readers):
        if (payer, payee) == (asked.from_, asked.to):
            ends = (readers[who] for who in (payer, payee) if who in readers)
            by, asked = max(ends, key=lambda e: e.role), replace(asked, currency=_currency(table))
            return ledger_actions.pay(club, by, night, books, asked, most=amount)
    raise ConflictError("stale_ledger", _("The list has just changed. Look again."))
