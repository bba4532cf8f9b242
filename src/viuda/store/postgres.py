"""A PostgreSQL database, which any number of servers may share."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from urllib.parse import quote, unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, create_engine
from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from viuda.store import faults
from viuda.store.migrating import latest_revision, migrate, revision_of
from viuda.store.postgres_notices import PostgresNotices

_BUILDING_LOCK = int.from_bytes(b"viuda")
# A machine that drops off the network is given up in seconds. The address may say otherwise.
_DEFAULTS = {
    "application_name": "viuda",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# A server that freezes in mid-commit must not keep its tables from the others.
_SETTINGS = """
    SET lock_timeout = '2s';
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_NO_HURRY = "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
_OUTAGES = {"53100": faults.disk_full, "55P03": faults.locked}


class Postgres:
    def __init__(self, address: str) -> None:
        """`address` is what follows `postgresql://`."""
        settings = _settings(address)
        self._conninfo = make_conninfo("", **{**_DEFAULTS, **settings, "client_encoding": "utf8"})
        self.where = _without_password(settings)
        self.notices = PostgresNotices(self._connect)
        self._engine = create_engine(
            "postgresql+psycopg://", creator=self._connect, pool_pre_ping=True, hide_parameters=True
        )

    def open_to_serve(self) -> None:
        with self.building() as connection:
            if revision_of(connection, self.where) != latest_revision():
                migrate(connection)

    def open_as_guest(self) -> None:
        with self.snapshot() as connection:
            if revision_of(connection, self.where) is None:
                raise faults.absent(self.where)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except (OperationalError, InterfaceError, InternalError) as error:
            state = getattr(error.orig, "sqlstate", None) or ""
            raise _OUTAGES.get(state, faults.out_of_reach)() from error

    def reading(self) -> AbstractContextManager[Connection]:
        return self.writing()

    def snapshot(self) -> AbstractContextManager[Connection]:
        return self._long("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def building(self) -> AbstractContextManager[Connection]:
        return self._long(f"SELECT pg_advisory_xact_lock({_BUILDING_LOCK})")

    @contextmanager
    def _long(self, opening: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(f"{_NO_HURRY}; {opening}")
                yield connection
        except DBAPIError as error:
            if not isinstance(error.orig, psycopg.Error):
                raise
            raise faults.unusable(self.where, error) from None

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(self._conninfo, autocommit=True)
        connection.execute(_SETTINGS)
        connection.autocommit = False
        return connection


def _settings(address: str) -> dict[str, Any]:
    # People paste passwords unescaped, and libpq would take the end of one for the host.
    place, *query = re.split(r"(?=\?\w+=)", address, maxsplit=1)
    login, at, host = place.rpartition("@")
    login = ":".join(quote(unquote(part), safe="") for part in login.split(":", 1))
    try:
        settings = conninfo_to_dict(f"postgresql://{login}{at}{host}{''.join(query)}")
    except (psycopg.Error, UnicodeError):
        raise faults.bad_address() from None  # libpq's own words quote the whole address.
    if not re.fullmatch(r"[\d,]*", str(settings.get("port", ""))):
        raise faults.bad_address()
    return settings


def _without_password(settings: dict[str, Any]) -> str:
    user = f"{settings['user']}@" if "user" in settings else ""
    port = f":{settings['port']}" if "port" in settings else ""
    return f"postgresql://{user}{settings.get('host', '')}{port}/{settings.get('dbname', '')}"
