"""The routes as worker.js calls them. Whatever crosses between the two is JSON text, or bytes."""

import asyncio
import contextlib
import json
import logging
import marshal
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from viuda.bots import needs_compiling
from viuda.club.runtime.clubs import Clubs
from viuda.errors import ViudaError
from viuda.pocket import saved_file
from viuda.pocket.browser_storage import BrowserShelf, Shelf
from viuda.pocket.log import PocketLog
from viuda.precomputed import PRECOMPUTED
from viuda.room.model.limits import Limits
from viuda.room.model.phases import Playing
from viuda.room.model.table import Table
from viuda.room.runtime.log import UnavailableError
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers
from viuda.service.home import NEEDS_COMPUTER, Home
from viuda.service.rate_limits import RateLimits
from viuda.view_types import Answer
from viuda.web import router
from viuda.web.failures import refusal
from viuda.web.http import Request, Response
from viuda.web.network.addresses import Addresses
from viuda.web.site import Site
from viuda.web.sockets import SocketClosedError, serve_feed

FILE = "/api/pocket/file"


def pocket_home(root: str) -> Home:
    return Home(root, devices=False, compiler=False)


class _Workers(Workers):
    def __init__(self, changed: Callable[[Table], None]) -> None:
        super().__init__()
        self._changed = changed

    def unready(self, game: str) -> UnavailableError | None:
        return UnavailableError("needs_computer", NEEDS_COMPUTER) if needs_compiling(game) else None

    def prepare_for(self, table: Table) -> None:
        self._changed(table)


class Pocket:
    """`address` is the whole address at which its pages begin."""

    def __init__(self, shelf: Shelf, address: str) -> None:
        self._log, self._home = PocketLog(shelf), pocket_home(urlsplit(address).path)
        room = Room(self._log, Limits(), _Workers(self._note_play))
        self._site = Site(Clubs(room), RateLimits(Limits()), Addresses(address.rstrip("/")))
        self._hands: dict[str, int | None] = {}

    async def start(self) -> None:
        await self._site.room.start()

    async def close(self) -> None:
        await self._site.room.close()

    async def answer(self, asked: str, body: bytes = b"") -> tuple[str, bytes]:
        """The status and the headers, and the body."""
        request = self._request(asked, body)
        try:
            return await _encoded(await self._answer(request))
        except ViudaError as error:
            return await _encoded(refusal(request, error))
        except Exception:
            logging.getLogger("viuda").exception("%s %s failed.", request.method, request.path)
            return await _encoded(router.fault(request))

    async def follow(
        self, asked: str, receive: Callable[[], Awaitable[str]], send: Callable[[str], None]
    ) -> None:
        """A live feed, until it ends or `receive` gives an empty text."""
        request = self._request(asked, b"")
        if found := router.find_feed(request.path):
            await serve_feed(self._site, request, _Port(receive, send), *found)

    def _request(self, asked: str, body: bytes) -> Request:
        method, address, headers = json.loads(asked)
        path, _mark, query = address.partition("?")
        return Request(method, unquote(path), query, headers, body, home=self._home)

    async def _answer(self, request: Request) -> Response:
        if (request.method, request.path) == ("GET", FILE):
            return Response(await saved_file.save(self._log))
        if (request.method, request.path) == ("POST", FILE):
            counts = await saved_file.read_in(self._log, request.body)
            self._site.room.log_recovered()
            return Response(counts)
        return await router.answer(self._site, request)

    def _note_play(self, table: Table) -> None:
        """releases.js reads these rows, so as to bring in no new release during a game."""
        hand = table.counts.hands if isinstance(table.phase, Playing) else None
        if self._hands.get(table.id, -1) != hand:
            self._hands[table.id] = hand
            self._site.room.background.start(self._write_play(table, hand is not None))

    async def _write_play(self, table: Table, playing: bool) -> None:
        key = f"playing/{table.id}"
        rows = {key: str(table.at)} if playing else {}
        with contextlib.suppress(UnavailableError):
            await self._log.shelf.write({}, [(key, key)], rows)


async def in_a_browser(call_shelf: Callable[[str], Awaitable[str]], address: str) -> Pocket:
    PRECOMPUTED.update(marshal.loads(Path(__file__).with_name("precomputed").read_bytes()))
    pocket = Pocket(BrowserShelf(call_shelf), address)
    await pocket.start()
    return pocket


async def _encoded(response: Response) -> tuple[str, bytes]:
    body = response.body
    if isinstance(body, dict):
        body, response.headers["Content-Type"] = json.dumps(body).encode(), "application/json"
    elif not isinstance(body, bytes):
        body = "".join([part async for part in body]).encode()
    return json.dumps({"status": response.status, "headers": response.headers}), body


class _Port:
    def __init__(self, receive: Callable[[], Awaitable[str]], send: Callable[[str], None]) -> None:
        self._receive, self._send = receive, send

    async def receive(self) -> bytes:
        # Cancelling a JavaScript promise would leave it nowhere to put its answer.
        if text := await asyncio.shield(self._receive()):
            return text.encode()
        raise SocketClosedError

    async def send(self, message: Answer) -> None:
        self._send(json.dumps(message))

    async def close(self, code: int) -> None:
        """The worker closes the port when the feed ends."""
