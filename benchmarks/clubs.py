"""What a club's page and standings cost after 10,000 games, beside the same after 1,000.

And what it costs to import 10,000 rows.
"""

import asyncio
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

import httpx

from benchmarks.timing import Row, best_rates
from viuda.club.model.club import Club, Listing
from viuda.club.people import joining
from viuda.club.runtime import outbox
from viuda.club.runtime.clubs import Clubs
from viuda.club.runtime.live_club import LiveClub
from viuda.room.model.limits import Limits
from viuda.room.model.messages import Result, ResultRow
from viuda.room.runtime.room import Room
from viuda.room.runtime.workers import Workers
from viuda.service.rate_limits import RateLimits
from viuda.store import open_log
from viuda.web.app import create_app
from viuda.web.site import Site

MEMBERS, PLAYERS, GAMES_A_NIGHT = 100, 5, 10
FEW, MANY = 1_000, 10_000
REQUESTS = 20
MOST_RATIO = 2
PATHS = {
    "A club's page": "",
    "Its standings of all time": "/ledger",
    "The same, with the plot": "/ledger?plot=true",
    "The same, as CSV": "/ledger.csv",
    "Its standings of a night": "/ledger?period=night&plot=true",
    "Its list of nights": "/nights",
    "Its latest entries": "/entries",
}
ROWS, MOST_SECONDS = 10_000, 5


def spreadsheet(*, by_night: bool) -> bytes:
    """A row for each player and night, or for each night, among twenty people."""
    chance, names = Random(1), [f"Member {number}" for number in range(20)]
    lines = [["Date", *names] if by_night else ["Date", "Name", "Result"]]
    for game in range(ROWS if by_night else ROWS // PLAYERS):
        night = f"{date(1990, 1, 1) + timedelta(game):%d/%m/%Y}"
        nets = [chance.randint(-9999, 9999) for _player in range(PLAYERS - 1)]
        amounts = (f"{net / 100:.2f} €" for net in (*nets, -sum(nets)))
        cells = dict(zip(chance.sample(names, PLAYERS), amounts, strict=True))
        wide = [[night, *(cells.get(name, "") for name in names)]]
        lines += wide if by_night else [[night, *each] for each in cells.items()]
    return "\n".join(map(";".join, lines)).encode()


class Hall:
    """A database with one club, and the web application in front of it."""

    def __init__(self, file: Path) -> None:
        limits = Limits(requests_per_second=10**9)
        self.room, self.chance, self.games = (
            Room(open_log(str(file)), limits, Workers()),
            Random(1),
            0,
        )
        self.clubs = Clubs(self.room)
        transport = httpx.ASGITransport(create_app(Site(self.clubs, RateLimits(limits))))
        headers = {"Authorization": "Bearer 0"}
        self.http = httpx.AsyncClient(transport=transport, base_url="http://bench", headers=headers)
        self.first_night = time.time() - 2 * MANY // GAMES_A_NIGHT * 86_400

    async def fill(self, games: int) -> None:
        self.club = await self.clubs.open_club("Bench", "Member 0", "0", None)
        for number in range(1, MEMBERS):
            await self.club.change(
                partial(joining.join, name=f"Member {number}", token=str(number))
            )
        await self.book(games)

    async def book(self, games: int) -> int:
        for _game in range(games):
            await self.club.change(self._result())
        return games

    def _result(self) -> Callable[[Club], Club]:
        """As a table would write it."""
        night, game = divmod(self.games, GAMES_A_NIGHT)
        stake, self.games = self.chance.choice([100, 200, 500]), self.games + 1
        players = self.chance.sample(range(1, MEMBERS + 1), PLAYERS)
        rows = tuple(
            ResultRow(who, 1, int(not at), 1, 0, stake, 0 if at else stake * PLAYERS)
            for at, who in enumerate(players)
        )
        at = self.first_night + night * 86_400 + game
        result = Result(key=f"bench/{self.games}", at=at, currency="", game="stud", rows=rows)
        listed = {"bench": Listing(time.time(), 0)}
        return lambda club: outbox.read_at_club(replace(club, tables=listed), "bench", result)

    async def ask(self, path: str) -> int:
        for _request in range(REQUESTS):
            (await self.http.get(f"/api/clubs/{self.club.id}{path}")).raise_for_status()
        return REQUESTS

    async def bring(self, file: bytes) -> float:
        """The processor's seconds."""
        began, address = time.process_time(), f"/api/clubs/{self.club.id}/imports?commit=true"
        (await self.http.post(address, content=file)).raise_for_status()
        return time.process_time() - began

    async def load(self) -> int:
        for _request in range(REQUESTS):
            await LiveClub(self.club.id, self.room.log, self.room.workers).refresh()
        return REQUESTS


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, asyncio.Runner() as runner:
        halls = [Hall(Path(folder, f"{games}.sqlite")) for games in (MANY, FEW)]
        for hall, games in zip(halls, (MANY, FEW), strict=True):
            runner.run(hall.fill(games))
        works = {name: partial(Hall.ask, path=path) for name, path in PATHS.items()}
        works["Reading the club from the log"] = partial(Hall.load)
        works["Booking a game"] = partial(Hall.book, games=GAMES_A_NIGHT)
        for name, work in works.items():
            runs = [lambda work=work, hall=hall: runner.run(work(hall)) for hall in halls]
            many, few = (1000 / rate for rate in best_rates(*runs))
            ours, peer = f"{many:.3g} ms after {MANY:,} games", f"{FEW:,} games: {few:.3g} ms"
            yield Row(name, ours, peer, many / few, f"≤ {MOST_RATIO}×", many / few <= MOST_RATIO)
        for shape, by_night in (("player", False), ("night", True)):
            halls.append(hall := Hall(Path(folder, f"{shape}.sqlite")))
            runner.run(hall.fill(0))
            seconds = runner.run(hall.bring(spreadsheet(by_night=by_night)))
            name, most = f"Importing {ROWS:,} rows, one for each {shape}", f"{MOST_SECONDS} s"
            ratio = seconds / MOST_SECONDS
            yield Row(name, f"{seconds:.2g} s of CPU", most, ratio, "≤ 1×", ratio <= 1)
        for hall in halls:
            runner.run(hall.room.close())
