"""What the routes of one server share: its room, its limits and its addresses."""

import ipaddress
import re
import time
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit

from fastapi.requests import HTTPConnection

from viuda.errors import MalformedError, quoted
from viuda.languages import _
from viuda.room.live_table import LiveTable
from viuda.room.room import Room
from viuda.room.table import Person, Table
from viuda.room.views import Outlook
from viuda.web.allowances import Allowances
from viuda.web.templating import request_language


class Viewer(Protocol):
    def __call__(self, table: Table, person: Person | None, **more: object) -> bytes: ...


@dataclass(frozen=True)
class Site:
    """`home_url` is how other devices on the home network reach this machine, if they can."""

    room: Room
    allowances: Allowances
    public_url: str | None = None
    home_url: str | None = None
    host_key: str | None = None

    def invitation(self, connection: HTTPConnection, table: str) -> str:
        return f"{self.public_url or self._reached_at(connection)}/t/{table}"

    def _reached_at(self, connection: HTTPConnection) -> str:
        host = connection.headers.get("host", "")
        if not re.fullmatch(r"[\w.\-:\[\]]{1,260}", host, re.ASCII):
            host = "localhost"
        # A link to localhost would send every phone to itself.
        if self.home_url and is_loopback(re.sub(r":\d+$", "", host).strip("[]")):
            return self.home_url
        return f"{'https' if connection.scope['scheme'] in ('https', 'wss') else 'http'}://{host}"

    def viewer(self, connection: HTTPConnection, live: LiveTable) -> Viewer:
        """Writes a table's views for this connection, in its language and with its address."""
        language, url = request_language(connection), self.invitation(connection, live.id)

        def view(table: Table, person: Person | None, **more: object) -> bytes:
            outlook = Outlook(language, url, time.time(), self.room.house.awake_since)
            return live.views.write(table, person, outlook, **more)

        return view


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def read_public_url(typed: str) -> str:
    """An address with no path. Without a scheme it is taken to be https."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        plain = parts.hostname and parts.port != 0 and not (parts.query or parts.username)
        if plain and parts.scheme in ("http", "https") and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    except ValueError:
        pass
    raise MalformedError(
        "bad_public_url",
        _(
            "{url} will not do as the public address. Give one with no path, such as {example}.",
            url=quoted(typed, 80),
            example="https://cards.example.org",
        ),
    )
