"""Every game and correction as rows that an import reads."""

from collections.abc import Iterator, Sequence

from viuda.club.ledger.books import as_counted, standing
from viuda.club.ledger.sheets import Totals
from viuda.club.model.bookings import Booking
from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.games.wire import Json
from viuda.room.model.ledger import units


def game_rows(club: Club, bookings: Sequence[Booking]) -> Iterator[Json]:
    """The keys are those of `headings.EXPORTED`."""
    for number, booking in enumerate(standing(bookings), 1):
        counted = as_counted(club, booking)
        places = {club.known_as(who): place for who, place in counted.places.items()}
        for who, row in Totals(rows=counted.rows).by_person(club.known_as).items():
            member = club.people[who]
            yield {
                "date": booking.night,
                "game": number,
                "kind": "totals" if booking.carried else booking.kind,
                "name": member.name,
                "role": member.role.name.lower(),
                "bot": member.origin if member.role is Role.BOT else None,
                "result": units(row.balance),
                "currency": booking.currency or None,
                "place": places.get(who),
                "games": row.games,
                "wins": row.wins,
                "stakes": row.stakes,
                "rebuys": row.rebuys,
                "paid": units(row.paid),
                "taken": units(row.taken),
            }
