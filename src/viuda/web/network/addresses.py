"""The addresses at which this server is reached, and which of them belongs in an invitation."""

import asyncio
import contextlib
import ipaddress
import logging
import re
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

from viuda.errors import MalformedError, ViudaError, quoted
from viuda.languages import _, terminal_language
from viuda.room.model.refusals import ForbiddenError
from viuda.web.http import Request
from viuda.web.network import networks

# static/room/joining/network.js sets it, in a browser on the server's own computer.
CHOICE_COOKIE = "viuda_address"
LOOK_EVERY_SECONDS = 3
MOST_ORIGINS_LOGGED = 10

_HOST = re.compile(r"([\w.\-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII | re.IGNORECASE)
_USUAL_PORTS = {"http": 80, "https": 443}
_FORWARDING = re.compile(r"(x-)?forwarded.*|via|.*-ip")


class Addresses:
    """`home_port` is the port that is open on every network of this computer, if there is one."""

    def __init__(self, public_url: str | None = None, home_port: int | None = None) -> None:
        self.public_url, self.home_port = public_url, home_port
        self.networks: list[networks.Network] = []
        self.enclosed = False
        # What a container's published port lets in may look local. A tunnel sets `public_url`
        # later, and says of each request that it forwarded it.
        self._has_own_computer = not (public_url or (home_port and networks.in_container()))
        self._last_reached_at = ""
        self._logged: set[str] = set()
        self._look()

    def _look(self) -> None:
        if self.home_port:
            found = networks.connected()
            self.networks, self.enclosed = found, networks.enclosed(found)

    async def follow(self, moved: Callable[[], None]) -> None:
        """While it serves, a laptop is carried between networks, and a tunnel opens or closes."""
        shown = self.public_url
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if self.home_port:
                with contextlib.suppress(OSError):
                    await asyncio.to_thread(self._look)
            if self.public_url != shown:
                shown = self.public_url
                moved()

    @property
    def home_urls(self) -> list[str]:
        return [f"http://{network.address}:{self.home_port}" for network in self.networks]

    def for_guests(self, request: Request) -> str:
        """The address that whoever made this request should pass on."""
        if self.public_url:
            return self.public_url
        name, port = _host(request)
        # A link to localhost would send every phone to itself.
        if self.networks and is_loopback(name):
            chosen = unquote(request.cookie(CHOICE_COOKIE) or "")
            if self.enclosed and (typed := _HOST.fullmatch(chosen)):
                return f"http://{typed[1]}{typed[2] or port}"
            url, urls = f"http://{chosen}:{self.home_port}", self.home_urls
            return url if url in urls else urls[0]
        return f"{'https' if request.secure else 'http'}://{name}{port}"

    def is_own_computer(self, request: Request) -> bool:
        """Whether the caller sits at the server's own computer, and so can read its database."""
        return self._has_own_computer and _is_local(request)

    def may_see_networks(self, request: Request) -> bool:
        """Into a container even the computer's own browser comes from outside."""
        return _is_local(request) or (self.enclosed and is_loopback(_host(request)[0]))

    def note_visit(self, request: Request) -> None:
        name, port = _host(request)
        if not is_loopback(name) and request.client and request.client != name:
            self._last_reached_at = f"http://{name}{port}"

    def was_reached_at(self, url: str) -> bool:
        """Whether the last other device that came used this address."""
        return url == self._last_reached_at

    def origin_refusal(self, request: Request, origin: str | None) -> ViudaError | None:
        """A program sends no origin. A browser does, and another site's page must not listen in."""
        if origin is None or (page := _origin(origin)) == (self.public_url or ""):
            return None
        scheme = origin.partition("://")[0]
        # No page can set these headers on a socket, so they are the browser's or a proxy's.
        hosts = (request.headers.get(name, "") for name in ("host", "x-forwarded-host"))
        if page and page in (_origin(f"{scheme}://{host}") for host in hosts):
            return None
        text = _(
            "This page is at {page}, but the server was asked for {host}. "
            "If a proxy stands between them, start Viuda with --public-url {page}",
            page=page or quoted(origin, 80),
            host="".join(_host(request)),
        )
        return ForbiddenError("wrong_origin", text)

    def admits(self, socket: Request) -> bool:
        """Whether a socket comes from a program or from our pages. If not, the log says why."""
        origin = socket.headers.get("origin")
        refusal = self.origin_refusal(socket, origin)
        if refusal and origin not in self._logged and len(self._logged) < MOST_ORIGINS_LOGGED:
            self._logged.add(origin or "")
            logging.getLogger(__name__).warning("%s", refusal.text.say(terminal_language()))
        return refusal is None


def _host(request: Request) -> tuple[str, str]:
    """The name that was asked for, and its port with the colon, if it has one."""
    host = _HOST.fullmatch(request.headers.get("host", ""))
    return (host[1], host[2] or "") if host else ("localhost", "")


def _is_local(request: Request) -> bool:
    """A proxy or a tunnel is a loopback peer too, and so is a browser on another site's page."""
    headers = request.headers
    if request.client is None or any(map(_FORWARDING.fullmatch, headers)):
        return False
    named = [f"http://{headers.get('host', '')}", headers.get("origin", "http://localhost")]
    hosts = [urlsplit(_origin(url) or "").hostname or "" for url in named]
    return all(map(is_loopback, (request.client, *hosts)))


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def _origin(url: str) -> str | None:
    """An address with no path, spelled as a browser spells it. None if it is anything else."""
    try:
        parts = urlsplit(url)
        name, port = parts.hostname or "", parts.port
        if not name.isascii():
            import idna  # Its tables are large, and few addresses need them.

            name = idna.encode(name, uts46=True).decode()
        elif ":" in name:
            name = f"[{ipaddress.IPv6Address(name)}]"
    except ValueError:
        return None
    more = parts.path.strip("/") or parts.query or parts.username
    if more or port == 0 or parts.scheme not in _USUAL_PORTS or not _HOST.fullmatch(name):
        return None
    usual = port in (None, _USUAL_PORTS[parts.scheme])
    return f"{parts.scheme}://{name}{'' if usual else f':{port}'}"


def read_public_url(typed: str) -> str:
    """An address with no path. Without a scheme it is taken to be https."""
    text = typed.strip()
    if url := _origin(text if "://" in text else f"https://{text}"):
        return url
    raise MalformedError(
        "bad_public_url",
        _(
            "{url} will not do as the public address. Give one with no path, such as {example}.",
            url=quoted(typed, 80),
            example="https://cards.example.org",
        ),
    )
