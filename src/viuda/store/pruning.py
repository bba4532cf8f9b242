"""Deleting the tables and clubs that nobody has touched for a long time."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from sqlalchemy import Connection, delete, select

from viuda.room.codec import document_after
from viuda.room.codec.ties import read_tie
from viuda.room.log import DamagedTableError
from viuda.store import faults, queries
from viuda.store.address import database_at
from viuda.store.database import Database
from viuda.store.migrating import latest_revision, revision_of
from viuda.store.schema import card_tables, room_codes

LEAST_GAP_SECONDS = 0.005
# A revision that changed none of the SQL tables used here need not have been applied.
_SAME_SQL_TABLES: dict[str | None, str] = {"0001": "0003", "0002": "0003"}


def prune(
    db: str | None, before: float, *, dry_run: bool = False, clubs: bool = False
) -> tuple[int, int]:
    """Delete the tables, or else the clubs, last changed before this time.

    Say how many go and how many stay.
    """
    kind, count = (
        (queries.IS_CLUB, queries.count_clubs)
        if clubs
        else (~queries.IS_CLUB, queries.count_tables)
    )
    with closing(database_at(db)) as database:
        database.open_as_guest()
        with database.snapshot() as connection:
            revision = revision_of(connection, database.where)
            if _SAME_SQL_TABLES.get(revision, revision) != latest_revision():
                raise faults.too_old(database.where)
            still = kind, card_tables.c.at < before, card_tables.c.sequence != queries.GONE
            found = connection.execute(select(card_tables.c.id, card_tables.c.due).where(*still))
            old = [
                key for key, due in found.all() if due is None or not _owes_club(connection, key)
            ]
            tables = count(connection)
        if dry_run:
            return len(old), tables - len(old)
        gone = sum(
            _in_a_gap(database, partial(_mark_if_old, database, table, before)) for table in old
        )
        while _in_a_gap(database, queries.clear_away):
            pass
        with database.writing() as connection:
            connection.execute(delete(room_codes).where(room_codes.c.until < before))
        return gone, tables - gone


def _owes_club(connection: Connection, table: str) -> bool:
    """A crash can leave a result on its way to a club. The next server to start will carry it."""
    try:
        tie = read_tie(document_after({}, queries.read(connection, table, 0)).get("tie"))
    except (DamagedTableError, ValueError, LookupError, TypeError, AttributeError):
        return False
    return bool(tie and tie.outbox.letters)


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
