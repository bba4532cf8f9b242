"""What the routes of one server share: its room, its limits and its addresses."""

from collections.abc import Callable
from dataclasses import dataclass, field

from fastapi.requests import HTTPConnection

from viuda.club.runtime.clubs import Clubs
from viuda.games.wire import Json
from viuda.room.model.people import Device, Person
from viuda.room.model.table import Table
from viuda.room.people import stranded
from viuda.room.runtime.live_table import LiveTable
from viuda.room.runtime.room import Room
from viuda.room.views.own_fields import Visitor, request_json
from viuda.web.network.addresses import Addresses
from viuda.web.pages.templating import request_language
from viuda.web.rate_limits import Allowances

Viewer = Callable[[Table, Visitor], Json]


@dataclass(frozen=True)
class Site:
    clubs: Clubs
    allowances: Allowances
    addresses: Addresses = field(default_factory=Addresses)
    host_key: str | None = None
    backups_failing: Callable[[], bool] = lambda: False

    @property
    def room(self) -> Room:
        return self.clubs.room

    def invitation(self, connection: HTTPConnection, table: str) -> str:
        return f"{self.addresses.for_guests(connection)}/t/{table}"

    def answers_for_host(self, connection: HTTPConnection, table: Table, digest: str) -> bool:
        """Whether this caller may let a device in while the host is away and has no deputy."""
        return self.addresses.is_own_computer(connection) or self.clubs.organises(table, digest)

    def viewer(self, connection: HTTPConnection, live: LiveTable) -> Viewer:
        """Makes a table's views for this connection, in its language and with its address."""
        language = request_language(connection)

        def view(table: Table, visitor: Visitor) -> Json:
            told = live.view(table, visitor, language)
            told["url"] = self.invitation(connection, live.id)
            if asking := stranded.requests(table):
                person = table.speaker(visitor) if isinstance(visitor, Device) else visitor
                digest = table.access.device_of(person.id) if isinstance(person, Person) else ""
                if self.answers_for_host(connection, table, digest):
                    told["requests"] = [request_json(table, each) for each in asking]
            return told

        return view


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
