"""A club's one account in a currency: what each person is due, and the list of who pays whom."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from viuda.club.model.bookings import Booking
from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.languages.money import step_of
from viuda.room.money.payments import Payment, changing_hands, payments_among, settles


@dataclass(frozen=True, kw_only=True)
class Account:
    """People go by the ids of the time, so a merge or its undoing changes nothing here.

    `company` holds those with whom each guest has played. `kept` is the list as the last payment
    left it, and `before` as that payment found it. `changed` is the club's version at the last
    entry.
    """

    dues: Mapping[int, int] = field(default_factory=dict)
    company: Mapping[int, frozenset[int]] = field(default_factory=dict)
    kept: tuple[Payment, ...] = ()
    before: tuple[Payment, ...] = ()
    changed: int = 0

    def by_person(self, club: Club) -> Counter[int]:
        dues = Counter[int]()
        for who, due in self.dues.items():
            dues[club.known_as(who)] += due
        return dues

    def lines(self, club: Club) -> list[Payment]:
        """People pay all at once, so the list is drawn again only when it no longer settles."""
        dues = self.by_person(club)
        if settles(self.kept, dues):
            return list(self.kept)
        company = {guest: set(map(club.known_as, met)) for guest, met in self.company.items()}
        return payments_among(dues, company)

    def adding(self, club: Club, booking: Booking) -> Self:
        """With new dues, and nothing done about the list."""
        if booking.paid:
            return self
        dues = Counter(self.dues)
        dues.update(_dues_from(club, booking))
        return replace(
            self,
            dues={who: due for who, due in dues.items() if due},
            company=_company_after(self.company, club, booking),
            changed=booking.version,
        )

    def entered(self, club: Club, booking: Booking) -> Self:
        after = self.adding(club, booking)
        if not booking.lines:
            return after
        if booking.reversal:
            return replace(after, kept=self.before)
        lines = self.lines(club)
        paid = {(payer, payee): amount for payer, payee, amount in booking.lines}
        # After a payment that is not on the list, what is left of it does not settle.
        left = (each._replace(amount=each.amount - paid.get(each[:2], 0)) for each in lines)
        return replace(after, kept=tuple(each for each in left if each.amount), before=tuple(lines))


def _dues_from(club: Club, booking: Booking) -> dict[int, int]:
    """Only what passes between people counts, and a reversal's is exactly the opposite."""
    nets = {
        who: row.balance + row.settled
        for who, row in booking.rows.items()
        if club.members[who].role is not Role.BOT
    }
    return changing_hands(nets, step_of(booking.currency))


def _company_after(
    company: Mapping[int, frozenset[int]], club: Club, booking: Booking
) -> Mapping[int, frozenset[int]]:
    if booking.kind != "game" or booking.reversal:
        return company
    after = dict(company)
    for who in map(club.known_as, booking.rows):
        met = after.pop(who, frozenset())
        if club.people[who].role is Role.GUEST:
            after[who] = met.union(booking.rows)
    return after
