"""Deleting the tables and clubs that nobody has touched for a long time."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from sqlalchemy import Connection, delete, select

from viuda.club.codec import read_club
from viuda.club.runtime.live_club import LiveClub
from viuda.club.runtime.outbox import check_booked
from viuda.room.codec import document_after, read_table
from viuda.room.codec.club_link import read_club_link
from viuda.room.model.limits import Limits
from viuda.room.model.refusals import ConflictError, NotFoundError
from viuda.room.play.ending import ended, kept_open
from viuda.room.runtime.live_table import LiveTable, Resources
from viuda.room.runtime.log import CLUB, DamagedTableError
from viuda.room.runtime.workers import Workers
from viuda.store import faults, queries
from viuda.store.address import as_guest, database_at
from viuda.store.database import Database
from viuda.store.log import SqlLog
from viuda.store.migrating import latest_revision, revision_of
from viuda.store.schema import card_tables, room_codes

LEAST_GAP_SECONDS = 0.005
# A revision that changed none of the SQL tables used here need not have been applied.
_SAME_SQL_TABLES: dict[str | None, str] = {"0001": "0003", "0002": "0003"}


class _Fate(Enum):
    GOES = auto()
    OWES = auto()  # Its club has yet to get a game.
    STAYS = auto()  # It has a tournament in play or chips to count, or is the club of one that has.


def prune(
    db: str | None, before: float, *, dry_run: bool = False, clubs: bool = False
) -> tuple[int, int]:
    """Delete the tables, or else the clubs, last changed before this time.

    A club first gets whatever was played at its tables. Say how many go and how many stay.
    """
    kind = queries.IS_CLUB if clubs else ~queries.IS_CLUB
    with as_guest(db) as database:
        with database.snapshot() as connection:
            revision = revision_of(connection, database.where)
            if _SAME_SQL_TABLES.get(revision, revision) != latest_revision():
                raise faults.too_old(database.where)
            still = kind, card_tables.c.at < before, queries.IS_THERE
            rows = connection.execute(
                select(card_tables.c.id, card_tables.c.sequence).where(*still)
            )
            found = {row.id: row.sequence for row in rows}
            fates = {key: _fate(connection, key) for key in found}
            tables = queries.count(connection, kind)
        old = [key for key in found if fates[key] is _Fate.GOES]
        # A booking is in today's format, which is not for a database that is yet to be upgraded.
        owing = [key for key in found if fates[key] is _Fate.OWES and revision == latest_revision()]
        if dry_run:
            return len(old + owing), tables - len(old + owing)
        gone = sum(
            _in_a_gap(database, partial(_mark_if_old, database, table, before)) for table in old
        )
        while _in_a_gap(database, queries.clear_away):
            pass
        with database.writing() as connection:
            connection.execute(delete(room_codes).where(room_codes.c.until < before))
    gone += asyncio.run(_book_and_delete(db, {key: found[key] for key in owing})) if owing else 0
    return gone, tables - gone


def _fate(connection: Connection, key: str) -> _Fate:
    """What cannot be read has nothing to give."""
    with suppress(DamagedTableError, ValueError, LookupError, TypeError, AttributeError):
        entries = queries.read(connection, key, 0)
        document = document_after({}, entries)
        if key.startswith(CLUB):
            found = read_club(document, entries[-1].sequence, entries[-1].at)
            busy = any(each.stations for each in found.tournaments.values())
            stays = busy or any(_fate(connection, each) is _Fate.STAYS for each in found.tables)
            return _Fate.STAYS if stays else _Fate.GOES
        if club_link := read_club_link(document.get("tie")):
            in_play = document["phase"]["is"] == "playing"
            club = card_tables.c.id == CLUB + club_link.club, queries.IS_THERE
            if connection.scalar(select(card_tables.c.id).where(*club)) is None:
                return _Fate.GOES
            if in_play and document.get("orders"):
                return _Fate.STAYS
            scoring = in_play and "scoreboard" in document["phase"]
            if scoring and kept_open(read_table(document, 0, 0, None).table):
                return _Fate.STAYS
            return _Fate.OWES if in_play or club_link.outbox.messages else _Fate.GOES
    return _Fate.GOES


async def _book_and_delete(db: str | None, tables: dict[str, int]) -> int:
    """Each table, unless it has changed since the version that is given for it."""
    database = database_at(db)
    database.open_as_guest()
    resources, gone = Resources(log := SqlLog(database), Limits()), 0
    # A server may be at work on the same tables.
    log.shared = True
    try:
        for table_id, version in tables.items():
            with suppress(NotFoundError, DamagedTableError, ConflictError):
                gone += await _booked_and_deleted(LiveTable(table_id, resources), log, version)
    finally:
        await log.close()
    return gone


async def _booked_and_deleted(live: LiveTable, log: SqlLog, version: int) -> bool:
    await live.refresh()
    live.close()  # Its clock is not to run.
    if live.table.club_link is None or live.table.version != version:
        return False
    club = LiveClub(live.table.club_link.club, log, Workers())
    await club.refresh()
    await live.change(lambda draft: ended(draft) if draft.version == version + 1 else draft)
    await club.hear(live)
    await live.delete(check_booked)
    return True


def _mark_if_old(database: Database, table: str, before: float, connection: Connection) -> bool:
    marked = queries.mark_gone(connection, table, card_tables.c.at < before)
    if marked and database.notices is not None:
        database.notices.tell_changed(connection, [table])
    return marked


def _in_a_gap(database: Database, work: Callable[[Connection], bool]) -> bool:
    began = time.monotonic()
    with database.writing() as connection:
        done = work(connection)
    # SQLite has no queue for its one write lock, so a running server needs gaps to get in.
    time.sleep(max(time.monotonic() - began, LEAST_GAP_SECONDS))
    return done
