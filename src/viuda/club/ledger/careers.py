"""One person's nights, places and running total."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from viuda.club.ledger.sheets import Sheet, Totals
from viuda.club.model.bookings import Row
from viuda.club.model.club import Club
from viuda.club.model.members import Member
from viuda.room.model.ledger import units
from viuda.view_types.ledger import Career, OwnNight


def career_json(
    club: Club, member: Member, sheets: Mapping[date, Sheet], currency: str | None
) -> Career:
    """The sheets are those of every night. Without a currency, it is the one that they use most."""
    names, nights, total = {each.id for each in club.groups[member.id]}, list[OwnNight](), Row()
    currencies = Counter(
        name
        for sheet in sheets.values()
        for name, each in sheet.totals.items()
        if names & each.rows.keys()
    )
    if currency is None:
        currency = max(currencies, key=currencies.__getitem__, default="")
    for night in sorted(sheets):
        totals, row = sheets[night].totals.get(currency, Totals()), Row()
        for who in names & totals.rows.keys():
            row = row.plus(totals.rows[who])
        if not (row.games or row.balance):
            continue
        total = total.plus(row)
        own = sorted((f.place, f.of, n) for f, n in totals.finishes.items() if f.who in names)
        nights.append(
            {
                "night": night.isoformat(),
                "games": row.games,
                "places": [{"place": p, "of": of} for p, of, count in own for _ in range(count)],
                "net": units(row.balance),
                "total": units(total.balance),
            }
        )
    return {
        "member": member.id,
        "name": member.name,
        "currency": currency or None,
        "currencies": [name or None for name in sorted(currencies)],
        "games": total.games,
        "wins": total.wins,
        "balance": units(total.balance),
        "nights": nights[::-1],
    }
