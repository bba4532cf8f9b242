"""Many tables that play on through any fault, as pages do, and an audit of what they were told."""

import contextlib
import itertools
import json
import random
import threading
import tomllib
from concurrent.futures import ThreadPoolExecutor

import httpx
from websockets.exceptions import WebSocketException

from tests.server import any_move, eventually

GAMES = ("viuda-negra", "la-viuda", "stud")


class Page:
    """One person's browser. It moves when a push says so, and repeats what got no answer."""

    def __init__(self, player, servers, seed, stopping):
        self.player, self._servers, self._stopping = player.through(servers[0]), servers, stopping
        self._generator = random.Random(seed)
        self.view = player.view()
        self.played, self.notices = {}, {}
        self.in_doubt = self.committed_unanswered = 0
        self._acknowledged = self.view
        # Players with no page. They are away, and so play again only if they ask to.
        self.sleepers = []

    def run(self):
        for server in itertools.cycle(self._servers):
            self.player = self.player.through(server)
            try:
                with self.player.live(close_timeout=0) as live:
                    self._follow(live.socket)
            except (OSError, EOFError, WebSocketException):
                pass
            if self._stopping.wait(0.1):
                return

    def _follow(self, socket):
        first = True
        while not self._stopping.is_set():
            try:
                view = json.loads(socket.recv(0.2))
            except TimeoutError:
                continue
            if "error" in view:
                assert view["error"]["code"].startswith(("database_", "disk_")), view
                return
            if first and len(self._servers) == 1:
                assert view["version"] >= max(self._acknowledged["version"], self.view["version"])
            if view["version"] == self.view["version"]:
                assert _lasting(view) == _lasting(self.view)
            first = False
            if view["version"] >= self.view["version"]:
                self.view = view
                self.notices |= {line["id"]: line["text"] for line in view["chat"]}
                self._answer(view)

    def _answer(self, view):
        if view["legal"] and view["turn"] not in self.played:
            self._stopping.wait(self._generator.uniform(0, 0.05))
            move = any_move(view, self._generator)
            answer, repeated = self._insist("/moves", turn=view["turn"], move=move)
            if answer is None:
                return
            # Nobody else can take this turn, so if it is over, the first try took it.
            assert answer.status_code in ((200, 409) if repeated else (200,)), answer.text
            self.played[view["turn"]] = move
            self.in_doubt += repeated
            self.committed_unanswered += answer.status_code == 409
            if answer.status_code == 200:
                self._acknowledged = answer.json()
        elif view["finished"] and view["host"] == view["me"]["person"]:
            for player in (*self.sleepers, self.player):
                answer, _repeated = self._insist("/actions", player, action="rematch")
                assert answer is None or answer.status_code in (200, 409), answer.text

    def _insist(self, path, player=None, **body):
        """The answer, or None once the crowd has gone home, and whether it took several tries."""
        player = (player or self.player).through(self.player.server)
        repeated, servers = False, itertools.cycle(self._servers)
        while not (repeated and self._stopping.wait(0.1)):
            with contextlib.suppress(httpx.TransportError):
                if (answer := player.post(path, **body)).status_code != 503:
                    return answer, repeated
            player, repeated = player.through(next(servers)), True
        return None, True


def _lasting(view):
    return {name: value for name, value in view.items() if name not in ("seconds_left", "url")}


class Crowd:
    """Tables of two people and a bot at each game, one of bots alone, and one left to its timer.

    With several servers, the people of one table start on different ones.
    """

    def __init__(self, servers, tables, seed=1):
        self._servers, self._seed = servers, seed
        self._stopping = threading.Event()
        self.pages, first = [], servers[0]
        for game in itertools.islice(itertools.cycle(GAMES), tables):
            for player in first.game(game, people=2, bots=["random"]):
                self._open(player)
        bots = first.open_table("stud", watch=True, pace=0.05)
        for _seat in range(3):
            bots.add_bot("random")
        bots.start()
        timed = first.open_table(watch=True, timer=1)
        sleepers = [timed.invite(name) for name in ("Sol", "Sixto")]
        timed.start()
        self._open(bots)
        # Every server has these two tables open, so all of them race for each step.
        for _server in servers:
            self.timed = self._open(timed)
            self.timed.sleepers = sleepers
        for _server in servers[1:]:
            self._open(bots)

    def _open(self, player):
        turn = len(self.pages) % len(self._servers)
        servers = self._servers[turn:] + self._servers[:turn]
        self.pages.append(Page(player, servers, f"{self._seed} {len(self.pages)}", self._stopping))
        return self.pages[-1]

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.pages))
        self._running = [self._threads.submit(page.run) for page in self.pages]
        return self

    def __exit__(self, *_fault):
        self._stopping.set()
        self._threads.shutdown()
        self._check_pages()

    def total(self, what):
        return sum(what(page) for page in self.pages)

    @property
    def moves(self):
        return self.total(lambda page: len(page.played))

    def wait(self, condition):
        eventually(lambda: self._check_pages() or condition(), patience=180)

    def wait_for_moves(self, more):
        wanted = self.moves + more
        self.wait(lambda: self.moves >= wanted)

    def play_out_hands(self, server):
        """Wait until every page has been pushed a later hand than its table is at now."""
        hands = [page.player.through(server).view()["hand"] for page in self.pages]
        pairs = list(zip(self.pages, hands, strict=True))
        self.wait(lambda: all(page.view["hand"] > hand for page, hand in pairs))

    def audit(self, server):
        """Each person's moves in the record are the ones that they made, at the same turns."""
        for page in self.pages:
            player = page.player.through(server)
            recorded = recorded_moves(player)
            assert recorded
            name = page.view["me"]["name"]
            own = {turn: move for turn, (who, move) in enumerate(recorded) if who == name}
            assert own == {turn: m for turn, m in page.played.items() if turn < len(recorded)}
            assert max(page.played, default=-1) < player.view()["turn"]
        timeouts = sum("ran out of time" in text for text in self.timed.notices.values())
        assert timeouts == self.timed.view["turn"]

    def _check_pages(self):
        for running in self._running:
            if running.done():
                running.result()


def recorded_moves(player):
    """Who made which move in the finished hands. A move's place in the list is its turn."""
    moves = []
    for hand in tomllib.loads(player.get("/record").text).values():
        for action in hand["actions"]:
            who, move = action.split(" ", 1)
            if who != "d" and not move.startswith("sm"):
                moves.append((hand["players"][int(who[1:]) - 1], move))
    return moves
