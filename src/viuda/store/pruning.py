"""Deleting the tables that nobody has touched for a long time."""

import time
from contextlib import closing

from sqlalchemy import delete, select

from viuda.store import faults, queries
from viuda.store.address import database_at
from viuda.store.database import Database
from viuda.store.migrating import latest_revision, revision_of
from viuda.store.schema import card_tables, room_codes


def prune(db: str | None, before: float, *, dry_run: bool = False) -> tuple[int, int]:
    """Delete the tables last changed before this time. Say how many go and how many stay."""
    with closing(database_at(db)) as database:
        database.open_as_guest()
        with database.snapshot() as connection:
            if revision_of(connection, database.where) != latest_revision():
                raise faults.too_old(database.where)
            old = connection.scalars(
                select(card_tables.c.id).where(card_tables.c.at < before)
            ).all()
            tables = queries.count_tables(connection)
        if dry_run:
            return len(old), tables - len(old)
        gone = sum(_delete_if_still_old(database, table, before) for table in old)
        with database.writing() as connection:
            connection.execute(delete(room_codes).where(room_codes.c.until < before))
        return gone, tables - gone


def _delete_if_still_old(database: Database, table: str, before: float) -> bool:
    began = time.monotonic()
    with database.writing() as connection:
        still_old = delete(card_tables).where(card_tables.c.id == table, card_tables.c.at < before)
        if not connection.execute(still_old).rowcount:
            return False
        connection.execute(delete(room_codes).where(room_codes.c.table_id == table))
        if database.notices is not None:
            database.notices.tell_changed(connection, [table])
    # SQLite has no queue for its one write lock, so a running server needs gaps to get in.
    time.sleep(time.monotonic() - began)
    return True
