"""A live table, reached through its public routes."""

import json
import re
from collections.abc import Iterator
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from viuda.errors import MalformedError, ViudaError, quoted
from viuda.games.wire import Json
from viuda.languages import Text, _

TIMEOUT = 15  # seconds


class UnreachableError(ViudaError):
    """The server cannot answer just now. What was asked may or may not have been done."""


class RefusedError(ViudaError):
    status = 0


class RemoteTable:
    """`key` is the one in a link that moves a seat to another device, if this is such a link."""

    def __init__(self, invitation: str, language: str, token: str | None = None) -> None:
        link = re.sub(r"^[\s<(]+|[^\w-]+$", "", invitation[:2000])
        link = link if "://" in link else f"http://{link}"
        parts = re.fullmatch(
            r"(https?://[\w.:\[\]-]+(?:/[\w.~-]+)*?)/t/([\w-]+)(?:/tv)?/?(?:[?#].*)?", link, re.A
        )
        try:
            address = urlsplit(link)
            usable = address.port != 0
        except ValueError:
            usable = False
        if parts is None or not usable:
            text = _(
                "{link} is not a table's link. Copy the invitation, which has /t/ in it.",
                link=quoted(invitation, 100),
            )
            raise MalformedError("bad_link", text)
        if token is not None and not re.fullmatch(r"[!-~]+", token):
            raise MalformedError("bad_token", _("That is not a token."))
        self.server, self.token = parts[1], token
        self.key = parse_qs(address.fragment).get("key", [None])[0]
        self._address, self._query = f"{parts[1]}/api/tables/{parts[2]}", f"?lang={language}"

    def ask(self, route: str = "", body: Json | None = None) -> Json:
        """Get a route, or post a body to it."""
        content = None if body is None else json.dumps(body).encode()
        request = Request(self._address + route + self._query, content)
        request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            try:
                with urlopen(request, timeout=TIMEOUT) as answer:
                    return dict(json.load(answer))
            except HTTPError as refusal:
                with refusal:
                    raise self._refusal(refusal.code, json.load(refusal)["error"]) from None
        except (OSError, HTTPException) as error:
            raise self._unreachable(getattr(error, "reason", error)) from None
        except (ValueError, KeyError, TypeError):
            raise self._unreachable(_("what answers is not Viuda")) from None

    def views(self) -> Iterator[Json]:
        """The table now and after each change, until the connection is lost, which raises."""
        address = f"ws{self._address.removeprefix('http')}/live{self._query}"
        try:
            with connect(address, open_timeout=TIMEOUT, close_timeout=1) as line:
                line.send(json.dumps({"token": self.token}))
                pinged = False
                while True:
                    try:
                        message, pinged = json.loads(line.recv(TIMEOUT)), False
                    except TimeoutError:
                        if pinged:
                            raise
                        line.send(json.dumps({"ping": 0}))
                        pinged = True
                        continue
                    if "error" in message:
                        # The status comes with the plain route's refusal, if this one is lasting.
                        self.ask()
                        raise self._unreachable(message["error"]["message"])
                    if "pong" not in message:
                        yield message
        except (OSError, WebSocketException) as error:
            raise self._unreachable(error) from None

    def _refusal(self, status: int, error: Json) -> ViudaError:
        if status == 429 or status >= 500:
            return self._unreachable(error["message"])
        refusal = RefusedError(error["code"], Text("{why}", {"why": error["message"]}))
        refusal.status = status
        return refusal

    def _unreachable(self, why: object) -> UnreachableError:
        text = _("{server} cannot be reached: {why}", server=self.server, why=why)
        return UnreachableError("unreachable", text)
