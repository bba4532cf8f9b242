"""A table's ledger. At a club's table, who pays whom is the club's to say."""

import time

from viuda.club.ledger import debts_at_table
from viuda.club.ledger.ledger_actions import Paying
from viuda.club.ledger.standings import payment_json
from viuda.club.runtime.live_club import LiveClub
from viuda.games.wire import Json
from viuda.json_fields import read_fields
from viuda.languages import _
from viuda.room.model.refusals import not_now
from viuda.room.money.standings import games_json, ledger_json
from viuda.room.runtime.live_table import LiveTable
from viuda.service.caller import Caller
from viuda.service.rate_limits import HISTORY_COST
from viuda.service.spreadsheet import COLUMNS, Spreadsheet, ledger_sections
from viuda.view_types.ledger import Debt


async def show_ledger(caller: Caller, table: str) -> Json:
    live, _person = await caller.as_reader(table)
    return {**await _ledger(caller, live), "games": games_json(live.table)}


async def download_ledger(caller: Caller, table: str) -> Spreadsheet:
    live, _person = await caller.as_reader(table)
    return Spreadsheet("ledger.csv", ledger_sections(await _ledger(caller, live), COLUMNS))


async def mark_payment(caller: Caller, table: str, fields: Json) -> Debt:
    live, _person = await caller.as_person(table)
    if (club := await _club_of(caller, live)) is None:
        raise not_now(_("Only a club keeps track of payments."))
    digest, night = caller.digest or "", club.club.last_night or club.club.night_of(time.time())
    after = await club.change_with(
        night,
        lambda now, books: debts_at_table.pay(
            now, books, live.table, digest, night, read_fields(Paying, fields)
        ),
    )
    assert after.booking
    return payment_json(after, after.booking.lines[0])


async def _club_of(caller: Caller, live: LiveTable) -> LiveClub | None:
    """With every game in its ledger that has ended."""
    if club := await caller.clubs.club_of(live):
        caller.charge(HISTORY_COST)
        await club.hear(live)
        await caller.clubs.gather(club)
    return club


async def _ledger(caller: Caller, live: LiveTable) -> Json:
    if (club := await _club_of(caller, live)) is None:
        return dict(ledger_json(live.table))
    now, books = await club.books(debts_at_table.nights_of(club.club, live.table))
    own = debts_at_table.lines_json(now, books, live.table, caller.digest or "")
    counted = debts_at_table.without_those_taken_back(books, live.table)
    taken_back = len(counted.ledger) < len(live.table.ledger)
    return {**ledger_json(counted), **own, "taken_back": taken_back}
