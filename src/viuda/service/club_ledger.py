"""A club's ledger: its standings, nights and entries. Only members see it."""

import time
from dataclasses import dataclass
from datetime import date
from typing import Literal

from viuda.club.ledger import careers, league, ledger_actions, standings
from viuda.club.ledger.books import Books
from viuda.club.ledger.periods import period_name, read_night, read_period
from viuda.club.ledger.sheets import Sheet
from viuda.club.model.bookings import AllTime, Period
from viuda.club.model.club import Club
from viuda.club.model.members import Role
from viuda.club.people.joining import find_member
from viuda.club.runtime.live_club import LiveClub
from viuda.club.views import open_games_json
from viuda.errors import quoted
from viuda.games.wire import Json
from viuda.json_fields import UNSAID, read_fields
from viuda.languages import _
from viuda.room.model.refusals import NotFoundError
from viuda.service.caller import Caller
from viuda.service.rate_limits import HISTORY_COST, WHOLE_GAME_COST
from viuda.service.spreadsheet import CLUB_COLUMNS, Spreadsheet, ledger_sections
from viuda.view_types.ledger import Career, ClubLedger, EntryView

A_PAGE = 50


@dataclass(frozen=True)
class EntryKind:
    kind: Literal["payment", "all_paid", "correction", "game", "reversal"]
    period: str = "night"


async def show_ledger(
    caller: Caller,
    club: str,
    *,
    period: str = "all",
    currency: str | None = None,
    plot: bool = False,
) -> ClubLedger:
    live = await up_to_date(caller, club)
    now, wanted, books, code = await _books(live, period, currency)
    ledger = standings.ledger_json(now, wanted, books, code)
    if plot:
        ledger["plot"] = standings.plot_json(now, books.sheets[wanted], code)
    ledger["open"] = open_games_json(now, await caller.clubs.tables_of(live), caller.language)
    return ledger


async def download_ledger(
    caller: Caller, club: str, *, period: str = "all", currency: str | None = None
) -> Spreadsheet:
    now, wanted, books, code = await _books(await up_to_date(caller, club), period, currency)
    name = "-".join(filter(None, ("ledger", period_name(wanted), code))) + ".csv"
    ledger = dict(standings.ledger_json(now, wanted, books, code))
    return Spreadsheet(name, ledger_sections(ledger, CLUB_COLUMNS))


async def list_nights(caller: Caller, club: str, *, before: date | None = None) -> Json:
    live = await up_to_date(caller, club)
    _now, sheets = await live.nights(before or date.max, A_PAGE)
    return {"nights": [standings.night_json(night, sheet) for night, sheet in sheets.items()]}


async def list_champions(caller: Caller, club: str) -> Json:
    live = await up_to_date(caller, club)
    over = range(len(live.club.seasons) - 1, 0, -1)
    now, books = await live.books(over)
    found = (league.champions_json(now, season, books.sheets[season]) for season in over)
    return {"seasons": list(filter(None, found))}


async def show_member(
    caller: Caller, club: str, member: int, *, currency: str | None = None
) -> Career:
    live = await up_to_date(caller, club)
    caller.charge(WHOLE_GAME_COST)
    find_member(live.club, member, least=Role.BOT)
    code = None if currency is None else (await _books(live, "all", currency))[3]
    now, sheets = await live.nights(date.max, date.max.toordinal())
    return careers.career_json(now, now.people[member], sheets, code)


async def list_entries(
    caller: Caller, club: str, *, period: str = "all", before: int | None = None
) -> Json:
    live = await up_to_date(caller, club)
    wanted = read_period(live.club, period, time.time())
    now, books, found = await live.entries(wanted, before, A_PAGE)
    told = [standings.booking_json(now, each, books.sheets[each.night]) for each in found]
    return {"entries": told}


async def make_entry(caller: Caller, club: str, fields: Json) -> EntryView:
    entering = read_fields(EntryKind, fields)
    live = await up_to_date(caller, club)
    if entering.kind == "reversal":
        after = await _reverse(caller, live, read_fields(ledger_actions.Reversing, fields))
    else:
        read = read_night if entering.kind in ledger_actions.OF_A_NIGHT else read_period
        period, kind = read(live.club, entering.period, time.time()), entering.kind
        after = await live.change_with(
            period,
            lambda c, books: ledger_actions.enter(
                c, c.caller(caller.token), period, books, kind, fields
            ),
        )
    assert after.booking
    return standings.booking_json(after, after.booking, Sheet())


async def _reverse(caller: Caller, live: LiveClub, asked: ledger_actions.Reversing) -> Club:
    if not (found := await live.bookings(range(asked.entry, asked.entry + 1), 1)):
        text = _("The ledger has no entry {number}.", number=quoted(asked.entry))
        raise NotFoundError("no_such_entry", text)
    return await live.change_with(
        found[0].night,
        lambda c, books: ledger_actions.reverse(
            c, c.caller(caller.token), found[0], books, asked.note
        ),
    )


async def up_to_date(caller: Caller, club: str) -> LiveClub:
    live, _member = await caller.as_member(club)
    caller.charge(HISTORY_COST)
    await caller.clubs.gather(live)
    return live


async def _books(
    live: LiveClub, named: str, currency: str | None
) -> tuple[Club, Period, Books, str]:
    period = read_period(live.club, named, time.time())
    now, books = await live.books({period, AllTime()})
    usual = league.most_used(books.sheets[period]) if isinstance(period, int) else None
    given = next((each for each in (currency, usual) if each is not None), UNSAID)
    return now, period, books, ledger_actions.read_currency(books, period, given)
