"""Reading and changing clubs from the command line, whether a server is running or not."""

import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, select

from viuda.club import codec
from viuda.club.model.club import Club
from viuda.club.model.refusals import no_such_club
from viuda.club.runtime.live_club import advanced
from viuda.games.wire import Json
from viuda.room.codec import document_after
from viuda.room.runtime.log import CLUB, OvertakenError, decoding
from viuda.store import faults, queries
from viuda.store.address import as_guest
from viuda.store.migrating import latest_revision, revision_of
from viuda.store.schema import card_tables


def all_clubs(db: str | None) -> list[Club]:
    with as_guest(db) as database, database.snapshot() as connection:
        there = queries.IS_CLUB, queries.IS_THERE
        keys = connection.scalars(select(card_tables.c.id).where(*there)).all()
        return [_read(connection, key)[0] for key in keys]


def change_club(db: str | None, club_id: str, change: Callable[[Club], Club]) -> None:
    """The change may make no booking."""
    key = CLUB + club_id
    with as_guest(db) as database:
        while True:
            with suppress(OvertakenError), database.writing() as connection:
                if revision_of(connection, database.where) != latest_revision():
                    raise faults.too_old(database.where)
                old, document = _read(connection, key)
                new = advanced(old, change, time.time())
                assert new.booking is None
                queries.append(connection, [(key, codec.entry_for(document, old, new)[0])])
                if database.notices is not None:
                    database.notices.tell_changed(connection, [key])
                return


def _read(connection: Connection, key: str) -> tuple[Club, Json]:
    if not (entries := queries.read(connection, key, 0)):
        raise no_such_club()
    with decoding(key):
        document = document_after({}, entries)
        return codec.read_club(document, entries[-1].sequence, entries[-1].at), document
