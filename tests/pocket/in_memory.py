"""A pocket whose shelf is in memory, as the tests know a server."""

import asyncio
import json

import httpx

from tests.server import Server
from viuda.pocket.app import FILE, Pocket
from viuda.pocket.browser_storage import MemoryShelf


class MemoryPocket(Server):
    def __init__(self, rows=()):
        self.shelf, self._runner = MemoryShelf(dict(rows)), asyncio.Runner()
        self._pocket = Pocket(self.shelf, "https://pocket.test/in/")
        self.http = httpx.Client(
            base_url="https://pocket.test", transport=httpx.MockTransport(self._ask)
        )

    def __enter__(self):
        self._runner.run(self._pocket.start())
        return self

    def __exit__(self, *fault):
        self._runner.run(self._pocket.close())
        self._runner.close()

    def _ask(self, request):
        asked = json.dumps([request.method, request.url.raw_path.decode(), dict(request.headers)])
        head, body = self._runner.run(self._pocket.answer(asked, request.read()))
        head = json.loads(head)
        return httpx.Response(head["status"], headers=head["headers"], content=body)

    def save(self):
        return self.http.get(FILE).content

    def read_in(self, file):
        return self.http.post(FILE, content=file)
