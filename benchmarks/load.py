"""A club's load on one server: `python -m benchmarks.load`. docs/figures/load.md has the method."""

import argparse
import asyncio
import contextlib
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import orjson
import psutil

from benchmarks.wires import Caller, Listener
from tests.server import Server, eventually, ok
from viuda.web.server.serving import raise_file_limit

try:
    from uvloop import run as run_loop
except ImportError:
    from asyncio import run as run_loop

# Enough chips that no game ends during a run.
GAMES = (
    ("viuda-negra", {"chips": 10}),
    ("la-viuda", {"chips": 10}),
    ("stud", {"stack": 100_000}),
)
MOST_SECONDS = 900
PACED_MOVES = 4


@dataclass(frozen=True)
class Size:
    tables: int = 500
    players: int = 4
    rounds: int = 3
    moves: int = 12  # at each table in each round
    thinking: float = 3  # mean seconds between a table's moves, at a club's pace
    hands: int = 1000
    coach: int = 1  # 0 leaves out the memory that the coach takes, and the wait for its compiling


class Outcome(NamedTuple):
    """The figures, and for each table what shows that the load was really carried.

    That is the turn that its server reports after a kill, and the turns pushed to each socket.
    """

    figures: dict[str, str]
    stored: list[int]
    pushed: list[list[set[int]]]


class Players:
    """The players of one table. Each has a socket.

    A move is over when all of them have been pushed its result.
    """

    def __init__(self, port: int, seed: int) -> None:
        self.port, self.caller, self.generator = port, Caller(port), Random(seed)
        self.delays: list[float] = []
        # For each socket, the turns that it was pushed.
        self.heard: dict[str, set[int]] = defaultdict(set)
        self.bytes = 0
        self._views: dict[str, dict] = {}
        self._turn, self._sent, self._pushed = 0, 0.0, asyncio.Event()
        self._unpushed: set[str] = set()
        self._next: tuple[str, list[str]] | None = None

    async def open(self, game: str, options: dict[str, int], players: int) -> None:
        body = {"game": game, "name": "Ana", "options": {"pace": 0, **options}}
        host = await self.caller.ask("/api/tables", body)
        self.path, self._tokens = f"/api/tables/{host['table']}", [host["token"]]
        for number in range(1, players):
            joined = await self.caller.ask(f"{self.path}/seats", {"name": f"Guest {number}"})
            self._tokens.append(joined["token"])
        await self.caller.post(f"{self.path}/start", {}, host["token"])
        self._unpushed = set(self._tokens)
        for token in self._tokens:
            listener = Listener(f"{self.path}/live", token, partial(self._hear, token))
            await listener.connected(self.port)
        await self._pushed.wait()

    async def move(self, move: str | None = None) -> None:
        assert self._next is not None
        token, legal = self._next
        body = {"turn": self._turn, "move": move or self._choose(legal)}
        self._turn, self._next, self._unpushed = self._turn + 1, None, set(self._tokens)
        self._pushed.clear()
        self._sent = time.perf_counter()
        answer = await self.caller.post(f"{self.path}/moves?brief=true", body, token)
        self.bytes += len(answer)
        await self._pushed.wait()

    async def play(self, moves: int, thinking: float = 0) -> None:
        for _move in range(moves):
            if thinking:
                await asyncio.sleep(self.generator.uniform(0, 2 * thinking))
            await self.move()

    def _choose(self, legal: list[str]) -> str:
        """About ten moves a hand, as people play."""
        for move, share in (("knock", 0.15), ("f", 0.3)):
            if move in legal and self.generator.random() < share:
                return move
        others = [move for move in legal if move not in ("knock", "f", "cbr")]
        return self.generator.choice(others or legal)

    def _hear(self, token: str, push: bytes) -> None:
        self.bytes += len(push)
        message = orjson.loads(push)
        view, changes = self._views.setdefault(token, message), message.get("changes", {})
        view |= {name: changes[name][0] for name in ("turn", "legal") if name in changes}
        self.heard[token].add(view["turn"])
        if view["turn"] < self._turn:
            return
        if self._unpushed == {token} and self._sent:
            self.delays.append(time.perf_counter() - self._sent)
        self._unpushed.discard(token)
        if view["legal"]:
            self._next = token, view["legal"]
        if self._next and not self._unpushed:
            self._pushed.set()


async def commit_rows(caller: Caller, path: str, moves: int) -> None:
    for turn in range(moves):
        await caller.post(path, {"turn": turn, "move": "knock"})


async def timed(
    server: Server, plays: Sequence[Callable[[int], Awaitable[None]]], moves: int
) -> tuple[float, float]:
    """Moves a second, and the server's processor seconds for each."""
    process = psutil.Process(server.process.pid)
    started, used = time.perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*(play(moves) for play in plays))
    made = moves * len(plays)
    return made / (time.perf_counter() - started), (sum(process.cpu_times()[:2]) - used) / made


def delays_of(tables: Sequence[Players]) -> str:
    cuts = quantiles([delay for table in tables for delay in table.delays], n=100)
    for table in tables:
        table.delays.clear()
    return f"{cuts[49] * 1000:.1f} ms, {cuts[98] * 1000:.1f} ms"


async def throughput(viuda: Server, bare: Server, tables: list[Players], size: Size) -> dict:
    callers = [Caller(bare.port) for _table in tables]
    sides = {"viuda": (viuda, [table.play for table in tables])} | {
        way: (bare, [partial(commit_rows, each, f"/{way}/{n}") for n, each in enumerate(callers)])
        for way in ("loop", "thread")
    }
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in sides}
    # The first round is not counted: after it every view holds an earlier hand and its result.
    for counted in range(size.rounds + 1):
        for name, (server, plays) in sides.items():
            runs[name].append(await timed(server, plays, size.moves))
        if not counted:
            delays_of(tables)
            before = sum(table.bytes for table in tables)
    sent = sum(table.bytes for table in tables) - before
    ours, *peers = ([*map(median, zip(*run[1:], strict=True))] for run in runs.values())
    peer = max(peers)
    return {
        "Committed moves a second, every table at full speed": f"{ours[0]:,.0f}",
        "Commits a second of the bare route": f"{peer[0]:,.0f}",
        "Ratio": f"{ours[0] / peer[0]:.2f}",
        "Processor time for a move, and for the bare route's commit": (
            f"{ours[1] * 1e6:,.0f} µs, {peer[1] * 1e6:,.0f} µs"
        ),
        "Sent to each page for a move": (
            f"{sent / (size.tables * size.rounds * size.moves * size.players):,.0f} bytes"
        ),
        "Move to last push at full speed: p50, p99": delays_of(tables),
    }


async def ageing(port: int, hands: int) -> dict:
    """Two players who fold in turn, so that each move ends a hand and deals the next."""
    young, old = Players(port, 0), Players(port, 0)
    for table, hand in ((old, hands), (young, 10)):
        await table.open("stud", {}, 2)
        for _hand in range(1, hand):
            await table.move("f")
        table.delays.clear()
    for _hand in range(50):
        await young.move("f")
        await old.move("f")
    early, late = (f"{median(table.delays) * 1000:.2f} ms" for table in (young, old))
    return {f"Move to last push, median, from hand 10 and from hand {hands:,}": f"{early}, {late}"}


def load_the_coach(server: Server) -> None:
    players = server.game("stud", learning=True)
    mover = players[players[0].view()["to_act"]]
    eventually(lambda: time.sleep(0.2) or mover.get("/hint").is_success, MOST_SECONDS)


async def note_memory(server: Server, sizes: list[int]) -> None:
    process = psutil.Process(server.process.pid)
    while True:
        sizes.append(process.memory_info().rss)
        await asyncio.sleep(0.05)


async def measure(viuda: Server, bare: Server, size: Size) -> Outcome:
    sizes: list[int] = []
    noting = asyncio.create_task(note_memory(viuda, sizes))
    tables = [Players(viuda.port, seed) for seed in range(size.tables)]
    await asyncio.gather(
        *(table.open(*GAMES[n % len(GAMES)], size.players) for n, table in enumerate(tables))
    )
    sockets = sum(len(table.heard) for table in tables)
    figures = {"Tables, and live sockets": f"{len(tables):,}, {sockets:,}"}
    figures |= await throughput(viuda, bare, tables, size)
    await asyncio.gather(*(table.play(PACED_MOVES, size.thinking) for table in tables))
    paced = f"Move to last push at a move every {size.thinking:g} s a table: p50, p99"
    figures[paced] = delays_of(tables)
    figures |= await ageing(viuda.port, size.hands)
    figures["Peak memory of the server"] = f"{max(sizes) / 1e6:.0f} MB"
    if size.coach:
        await asyncio.to_thread(load_the_coach, viuda)
        figures["The same with the expert bots and coach loaded"] = f"{max(sizes) / 1e6:.0f} MB"
    noting.cancel()
    await asyncio.to_thread(viuda.restart)
    stored = [ok(viuda.http.get(table.path))["turn"] for table in tables]
    return Outcome(figures, stored, [list(table.heard.values()) for table in tables])


def run(size: Size) -> Outcome:
    raise_file_limit()
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="viuda-load-")))
        command = (sys.executable, str(Path(__file__).with_name("bare_route.py")))
        viuda = stack.enter_context(Server(folder / "viuda.sqlite"))
        bare = stack.enter_context(Server(folder / "bare.sqlite", command=command))
        return run_loop(asyncio.wait_for(measure(viuda, bare, size), MOST_SECONDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for field in fields(Size):
        parser.add_argument(f"--{field.name}", type=field.type, default=field.default)
    figures = run(Size(**vars(parser.parse_args()))).figures
    print("| Measure | Result |\n|---|---|")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
