"""LISTEN and NOTIFY. A notice names tables and people by their ids, and never holds a card."""

import json
import secrets
import selectors
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from sqlalchemy import Connection, text

from viuda.store.database import Notice

CHANNEL = "viuda"
_MOST_BYTES = 7999
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")
_TICK = 0.25


class PostgresNotices:
    """How the servers that share a database talk to each other."""

    def __init__(self, connect: Callable[[], psycopg.Connection[Any]]) -> None:
        self._connect = connect
        self._sender = secrets.token_hex(8)
        self._tried = threading.Event()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def tell_changed(self, connection: Connection, tables: Sequence[str]) -> None:
        """The others hear of it if the transaction commits, and not before."""
        self._tell(connection, "changed", tables)

    def tell_present(self, connection: Connection, present: Mapping[str, Sequence[int]]) -> None:
        self._tell(connection, "present", [(table, [*ids]) for table, ids in present.items()])

    def listen(self, heard: Callable[[Notice], None]) -> None:
        """Call `heard` from another thread, with `changed`, `present` or `missed`."""
        # A thread, since psycopg's asynchronous side does not run on Windows's usual event loop.
        self._thread = threading.Thread(target=self._keep_listening, args=(heard,), daemon=True)
        self._thread.start()
        self._tried.wait()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread is not None:
            self._thread.join(4 * _TICK)

    def _tell(self, connection: Connection, kind: str, items: Sequence[object]) -> None:
        payload = json.dumps({"from": self._sender, kind: items}, separators=(",", ":"))
        if len(payload) <= _MOST_BYTES:
            connection.execute(_NOTIFY, {"payload": payload})
        elif len(items) > 1:
            self._tell(connection, kind, items[: len(items) // 2])
            self._tell(connection, kind, items[len(items) // 2 :])

    def _keep_listening(self, heard: Callable[[Notice], None]) -> None:
        while not self._stopping.is_set():
            with suppress(psycopg.Error, OSError), self._connect() as connection:
                self._listen_on(connection, heard)
            self._tried.set()
            self._stopping.wait(_TICK)

    def _listen_on(
        self, connection: psycopg.Connection[Any], heard: Callable[[Notice], None]
    ) -> None:
        def notified(notify: psycopg.Notify) -> None:
            # Anybody who can use the database can send anything on the channel.
            with suppress(ValueError, TypeError, KeyError):
                notice = json.loads(notify.payload)
                if notice["from"] != self._sender and not self._stopping.is_set():
                    heard(notice)

        connection.autocommit = True
        connection.add_notify_handler(notified)
        connection.execute(f"LISTEN {CHANNEL}")
        if self._tried.is_set():
            heard({"missed": True})
        self._tried.set()
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            while not self._stopping.is_set():
                selector.select(_TICK)
                # This hands what has arrived to the handler, and finds out a dead connection.
                connection.execute("")
