"""What the routes of one server share: its room, its limits and its addresses."""

import time
from dataclasses import dataclass, field
from typing import Protocol

from fastapi.requests import HTTPConnection

from viuda.room.live_table import LiveTable
from viuda.room.room import Room
from viuda.room.table import Person, Table
from viuda.room.views import Outlook
from viuda.web.addresses import Addresses
from viuda.web.allowances import Allowances
from viuda.web.templating import request_language


class Viewer(Protocol):
    def __call__(self, table: Table, person: Person | None, **more: object) -> bytes: ...


@dataclass(frozen=True)
class Site:
    room: Room
    allowances: Allowances
    addresses: Addresses = field(default_factory=Addresses)
    host_key: str | None = None

    def invitation(self, connection: HTTPConnection, table: str) -> str:
        return f"{self.addresses.for_guests(connection)}/t/{table}"

    def viewer(self, connection: HTTPConnection, live: LiveTable) -> Viewer:
        """Writes a table's views for this connection, in its language and with its address."""
        language = request_language(connection)

        def view(table: Table, person: Person | None, **more: object) -> bytes:
            url = self.invitation(connection, live.id)
            outlook = Outlook(language, url, time.time(), self.room.house.awake_since)
            return live.views.write(table, person, outlook, **more)

        return view


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
