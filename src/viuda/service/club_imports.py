"""Results into a club from a spreadsheet, and all of them out again."""

import time
from dataclasses import dataclass

from viuda.club.imports import exporting, importing
from viuda.club.imports.dates_and_amounts import ORDERS
from viuda.club.imports.headings import EXPORTED
from viuda.club.imports.results import read_results
from viuda.club.ledger.ledger_actions import played_for
from viuda.club.ledger.sheets import Totals
from viuda.club.model.bookings import ALL_NUMBERS, Booking
from viuda.club.model.club import Club
from viuda.json_fields import UNSAID, cannot_be
from viuda.languages import Text
from viuda.room.model.ledger import units
from viuda.service.caller import Caller
from viuda.service.club_ledger import up_to_date
from viuda.service.rate_limits import WHOLE_GAME_COST
from viuda.service.spreadsheet import Section, Spreadsheet
from viuda.view_types.ledger import ImportedGame, ImportView


@dataclass(frozen=True)
class Entered:
    """An import that is no longer only a preview."""

    view: ImportView


async def import_results(
    caller: Caller,
    club: str,
    file: bytes,
    *,
    currency: str | None = None,
    dates: str | None = None,
    paid: bool | None = None,
    commit: bool = False,
) -> ImportView | Entered:
    live = await up_to_date(caller, club)
    live.club.organiser(caller.token)
    caller.charge(WHOLE_GAME_COST)
    if dates and dates not in ORDERS:
        raise cannot_be("dates", dates)
    now, books = await live.books()
    code = played_for(now, books, UNSAID if currency is None else currency)
    tonight, views = now.night_of(time.time()), list[ImportView]()
    read = await caller.room.workers.run("books", lambda: read_results(file, code, dates, tonight))

    def change(before: Club, past: importing.Past) -> Club:
        by = before.organiser(caller.token)
        planned = importing.plan(before, by, past, read, paid)
        views.append(_plan_json(before, planned, read.remarks, caller.language))
        return importing.entered(before, by, planned) if commit else before

    after = await live.change_knowing(change)
    if not commit:
        return views[-1]
    return Entered({**views[-1], "id": after.version if views[-1]["games"] else None})


async def take_import_back(caller: Caller, club: str, number: int) -> None:
    live = await up_to_date(caller, club)
    live.club.organiser(caller.token)
    links = [each.club_link for each in await caller.clubs.tables_of(live) if each.club_link]
    seated = {link.member for each in links for link in each.members.values()}
    await live.change_knowing(
        lambda now, past: importing.taken_back(
            now, now.organiser(caller.token), past, number, seated
        )
    )


async def download_games(caller: Caller, club: str) -> Spreadsheet:
    live = await up_to_date(caller, club)
    caller.charge(WHOLE_GAME_COST)
    bookings = await live.bookings(ALL_NUMBERS)
    return Spreadsheet("games.csv", [Section(EXPORTED, exporting.game_rows(live.club, bookings))])


def _plan_json(
    before: Club, planned: importing.Plan, remarks: list[Text], language: str
) -> ImportView:
    club = planned.club

    def game(booking: Booking) -> ImportedGame:
        rows = Totals(rows=booking.rows).by_person(club.known_as)
        return {
            "night": booking.night.isoformat(),
            "currency": booking.currency or None,
            "amounts": {club.people[who].name: units(row.balance) for who, row in rows.items()},
        }

    return {
        "games": list(map(game, planned.batch.bookings)),
        "skipped": list(map(game, planned.skipped)),
        "new_members": [
            each.name for who, each in club.members.items() if who not in before.members
        ],
        "problems": [
            {"code": each.code, "row": each.row, "message": each.text.say(language)}
            for each in planned.problems
        ],
        "remarks": [each.say(language) for each in remarks],
    }
