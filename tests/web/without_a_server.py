"""An evening through the table of routes, in a Python that lacks what a browser's lacks."""

import asyncio
import json
import sys
import threading

ABSENT = "fastapi starlette pydantic orjson uvicorn httptools websockets sqlalchemy ifaddr numba"
sys.modules.update(dict.fromkeys(ABSENT.split()))
threading.Thread.start = lambda thread: sys.exit(f"{thread.name} was started")

from tests.memory_log import MemoryLog  # noqa: E402
from viuda.club.runtime.clubs import Clubs  # noqa: E402
from viuda.room.model.limits import Limits  # noqa: E402
from viuda.room.runtime.room import Room  # noqa: E402
from viuda.room.runtime.workers import Workers  # noqa: E402
from viuda.service.rate_limits import RateLimits  # noqa: E402
from viuda.web import router  # noqa: E402
from viuda.web.http import Request  # noqa: E402
from viuda.web.site import Site  # noqa: E402
from viuda.web.sockets import serve_feed  # noqa: E402


class Port:
    """A worker's end of a live feed."""

    def __init__(self, phone, path, token):
        self._said, self.heard = asyncio.Queue(), asyncio.Queue()
        self._said.put_nowait(json.dumps({"token": token}).encode())
        self.receive, self.close = self._said.get, self.heard.put
        request = Request("WS", path, headers=phone.headers)
        feed = serve_feed(phone.site, request, self, *router.find_feed(path))
        self._serving = asyncio.create_task(feed)

    async def send(self, message):
        await self.heard.put(json.loads(json.dumps(message)))


class Phone:
    def __init__(self, log):
        self.site = Site(Clubs(Room(log, Limits(), Workers())), RateLimits(Limits()))
        self.headers = {"accept-language": "sv"}

    async def ask(self, method, address, **body):
        path, _mark, query = address.partition("?")
        request = Request(method, path, query, self.headers, json.dumps(body).encode())
        response = await router.answer(self.site, request)
        assert response.status < 300, (address, response)
        if isinstance(response.body, dict):
            return json.loads(json.dumps(response.body))
        if isinstance(response.body, bytes):
            return response.body.decode()
        return "".join([part async for part in response.body])


async def play(phone, table, token):
    port = Port(phone, f"{table}/live", token)
    await phone.ask("POST", f"{table}/start")
    while not (view := await port.heard.get())["finished"]:
        if view["legal"]:
            move = next(each for each in ("leave", "knock", "pass") if each in view["legal"])
            await phone.ask("POST", f"{table}/moves", turn=view["turn"], move=move)
    return view


async def evening():
    log = MemoryLog()
    phone = Phone(log)
    await phone.site.room.start()
    founded = await phone.ask("POST", "/api/clubs", title="Fredag", name="Åsa")
    club, token = f"/api/clubs/{founded['club']}", founded["token"]
    phone.headers["authorization"] = f"Bearer {token}"
    options = {"pace": 0, "chips": 1, "rebuys": []}
    opened = await phone.ask("POST", f"{club}/tables", game="viuda-negra", options=options)
    table = f"/api/tables/{opened['table']}"
    await phone.ask("POST", f"{table}/seats", bot="easy")
    pages = ["/", "/judge", "/rules/stud", f"/t/{opened['table']}", f"/c/{founded['club']}"]
    seen = {"pages": [await phone.ask("GET", page) for page in pages]}
    hands = ["As Ad 7c 5h 2d", "Ks Kd 7d 5c 2h"]
    seen["judged"] = (await phone.ask("POST", "/api/judge", hands=hands))["holders"]
    seen["numpy before play"] = "numpy" in sys.modules
    seen["end"] = await play(phone, table, token)
    seen["club"] = await Port(phone, f"{club}/live", token).heard.get()
    await phone.site.room.close()

    phone.site = Phone(log).site
    await phone.site.room.start()
    seen["reopened"] = await phone.ask("GET", table)
    seen["record"] = await phone.ask("GET", f"{table}/record")
    seen["csv"] = await phone.ask("GET", f"{club}/ledger.csv")
    dealt = await phone.ask("POST", "/api/drills/la-viuda", topic="knock", seed=1)
    seen["drill"] = dealt["steps"][0]["legal"]
    return seen


print(json.dumps(asyncio.run(asyncio.wait_for(evening(), 120))))
