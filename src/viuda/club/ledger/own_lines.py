"""What a club's table shows of the club's account: the lines of whoever reads it."""

from dataclasses import replace
from datetime import date

from viuda.club.ledger import ledger_actions
from viuda.club.ledger.books import Books
from viuda.club.ledger.standings import payment_json
from viuda.club.model.club import Club
from viuda.club.model.members import Member, Role
from viuda.club.people import roster
from viuda.games.wire import Json
from viuda.languages import _
from viuda.room.model.refusals import ConflictError
from viuda.room.model.table import Table
from viuda.room.money.payments import Payment


def _readers(club: Club, table: Table, digest: str) -> dict[int, Member]:
    """The member whose token has this hash, and the guests for whom that device acts here.

    A table's host can hand a member's seat to any device, so a seat shows no member's lines.
    """
    people = [table.people[who] for who in table.access.people_of(digest)]
    rows = (
        roster.find_guest(club, table.id, who)
        for person in people
        if table.member_of(person.id) is None
        for who in (person.id, *person.formerly)
    )
    found = [club.people[row.id] for row in rows if row and club.people[row.id].role is Role.GUEST]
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
    return {"payments": lines, "seen": club.version if readers else None}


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
