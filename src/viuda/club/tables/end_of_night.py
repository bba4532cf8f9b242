"""The end of a night at a club's table: its game is booked, and can no longer be undone there."""

from dataclasses import replace

from viuda.club.model.club import Club
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.phases import Finished
from viuda.room.model.table import Table
from viuda.room.people.chat import announce
from viuda.room.play.ending import ended

STILL_SECONDS = 3600


def closed(table: Table, club: Club, now: float) -> Table:
    """It follows from the two and the time, so it is done whenever either is used."""
    if table.club_link is None:
        return table
    if _is_abandoned(table, club, now):
        return announce(ended(table), "night_over")
    if _is_final(table, club, now):
        return replace(table, club_link=replace(table.club_link, final=table.counts.games))
    return table


def _night_is_over(table: Table, club: Club, now: float) -> bool:
    return club.night_of(now) > club.night_of(table.last_play.at)


def _is_abandoned(table: Table, club: Club, now: float) -> bool:
    if not (table.open_ended and mode_of(table).ends_with_the_night):
        return False
    since = table.last_play.at if table.dealing.match.state.finished else table.wait.since
    return now - since >= STILL_SECONDS and _night_is_over(table, club, now)


def _is_final(table: Table, club: Club, now: float) -> bool:
    assert table.club_link
    if not (isinstance(table.phase, Finished) and offers(table, "undo")) or table.is_final:
        return False
    # A club that has yet to read the result says nothing about it.
    has_read = not table.has_messages and club.version >= table.club_link.as_of
    listing = club.tables.get(table.id)
    return (has_read and not (listing and listing.game)) or _night_is_over(table, club, now)
