"""Real `viuda serve` processes on loopback, and a small client for their tables."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

PATIENCE = 60
# A coach that has never run must be compiled first.
COMPILING_SECONDS = 600


def eventually(condition, patience=PATIENCE):
    """Wait for a condition, and return its value."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < patience, "waited in vain"
        # Asking takes processor time from whatever is awaited.
        time.sleep(min(0.01 + waited / 4, 0.1))
    return value


class Server:
    """`with Server(db, "--host-key", "x", env={...}) as server`. A restart keeps the port."""

    def __init__(self, db, *flags, env=None, command=(sys.executable, "-m", "viuda"), **popen):
        self.db, self.port, self.process = str(db), 0, None
        self._command = [*command, "serve", "--host", "127.0.0.1", "--db", self.db, *flags]
        self._popen = {"env": {**os.environ, "LANGUAGE": "en", **(env or {})}, **popen}
        handle, name = tempfile.mkstemp(prefix="viuda-server-", suffix=".log")
        os.close(handle)
        self._log = Path(name)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    def start(self):
        printed = len(self.output)
        self.process = self._spawn([*self._command, "--port", str(self.port)])

        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)\s", self.output[printed:])

        try:
            self.port = int(eventually(address)[1])
            self.http.base_url = self.url
            assert self.http.get("/healthz").status_code == 200
        except BaseException:
            self.kill()
            raise
        return self

    def _spawn(self, command):
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, **self._popen)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, kind, *_fault):
        self.kill()
        self.http.close()
        output = self.output
        self._log.unlink()
        if kind is None:
            assert "Traceback" not in output, output
        else:
            print(output)

    def open_table(self, game="viuda-negra", name="Ana", *, watch=False, **options):
        """The host of a new table, which has no pace unless one is given."""
        body = {"game": game, "name": name, "watch": watch, "options": {"pace": 0, **options}}
        opened = ok(self.http.post("/api/tables", json=body), 201)
        return Player(self, opened["table"], opened["token"], opened["seat"])

    def game(self, game="viuda-negra", people=2, bots=(), **options):
        """The people at a game that has started, host first, in the order of their seats."""
        host = self.open_table(game, **options)
        names = ("Bo", "Cai", "Dora", "Eli", "Fina", "Gus", "Hebe", "Iris")
        players = [host, *(host.invite(name) for name in names[: people - 1])]
        for level in bots:
            host.add_bot(level)
        host.start()
        return players


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response):
    """The status and the code of an error."""
    return response.status_code, response.json()["error"]["code"]


class Player:
    """Somebody at a table; with no token, a spectator. On a shared device, they say `who`."""

    def __init__(self, server, table, token=None, seat=None, who=None):
        self.server, self.table, self.token, self.seat, self.who = server, table, token, seat, who

    def request(self, method, path="", *, headers=None, **more):
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"/api/tables/{self.table}{path}"
        if self.who:
            address += f"{'&' if '?' in path else '?'}as={self.who}"
        return self.server.http.request(method, address, headers=own | (headers or {}), **more)

    def get(self, path="", **more):
        return self.request("GET", path, **more)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def view(self):
        return ok(self.get())

    def wait_for(self, condition):
        """The first view that meets a condition."""
        return eventually(lambda: condition(view := self.view()) and view)

    def coached(self, path):
        """A hint or a review, once the coach is ready."""

        def answer():
            return (response := self.get(path)).status_code != 503 and response

        return ok(eventually(answer, COMPILING_SECONDS))

    @property
    def person(self):
        return self.view()["me"]["person"]

    def spectator(self):
        return Player(self.server, self.table)

    def through(self, server):
        return Player(server, self.table, self.token, self.seat, self.who)

    def invite(self, name=None, **body):
        joined = ok(self.spectator().post("/seats", name=name, **body), 201)
        return Player(self.server, self.table, joined["token"], joined["seat"])

    def share(self, name=None, **body):
        """Somebody else on this one's device."""
        joined = ok(self.post("/seats", name=name, share=True, **body), 201)
        return self.named(joined["person"], joined["seat"])

    def named(self, who, seat=None):
        return Player(self.server, self.table, self.token, seat, who)

    def add_bot(self, level="steady"):
        return ok(self.post("/seats", bot=level), 201)

    def start(self):
        return ok(self.post("/start"))

    def move(self, move, turn=None):
        turn = self.view()["turn"] if turn is None else turn
        return ok(self.post("/moves", turn=turn, move=move))

    def act(self, action, **fields):
        return ok(self.post("/actions", action=action, **fields))

    def socket(self, **options):
        """An open socket on which nothing has been said."""
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.table}/live"
        return connect(address, proxy=None, open_timeout=PATIENCE, **options)

    def live(self, *, differences=False, **options):
        return Live(self.socket(**options), self.token, differences)


class Live:
    """`with player.live() as live`: their pushes. `texts` has them as they came."""

    def __init__(self, socket, token, differences=False):
        self._opening, self.texts = socket, []
        self._greeting = {"token": token} | ({"differences": True} if differences else {})

    def __enter__(self):
        self.socket = self._opening.__enter__()
        self.socket.send(json.dumps(self._greeting))
        return self

    def __exit__(self, *fault):
        self._opening.__exit__(*fault)

    def next(self):
        """A difference is given as the view that it makes."""
        self.texts.append(self.socket.recv(PATIENCE))
        message = json.loads(self.texts[-1])
        if "changes" in message:
            message = changed(self._view, message["changes"])
        if "pong" not in message:
            self._view = message
        return message

    def until(self, condition):
        while not condition(message := self.next()):
            pass
        return message


def changed(old, change):
    """What a difference makes of a value, by docs/api.md."""
    if isinstance(change, list):
        return change[0]
    if isinstance(old, list):
        kept = dict(enumerate(old[slice(*change["keep"])]))
        kept |= {at: changed(kept[at], change[str(at)]) for at in kept if str(at) in change}
        return [*kept.values(), *change["add"]]
    new = {name: changed(old.get(name), each) for name, each in change.items() if each != []}
    return {name: each for name, each in old.items() if name not in change} | new


def any_move(view, generator):
    """One of the view's legal moves, with an amount if it needs one."""
    move = generator.choice(view["legal"])
    return f"cbr {generator.randint(view['min_to'], view['max_to'])}" if move == "cbr" else move


def quick_move(view):
    """The move that ends a game soonest: knock, pass, decline, or put in the most."""
    if "cbr" in view["legal"]:
        return f"cbr {view['max_to']}"
    return next(move for move in ("cc", "leave", "knock", "pass") if move in view["legal"])


def play_until(players, condition=lambda view: view["finished"], choose=quick_move):
    """Make these players' moves until the first one's view meets a condition."""
    moved = time.monotonic()
    deadline = moved + 3 * PATIENCE
    while not condition(view := players[0].view()):
        assert time.monotonic() < deadline, "the game did not get there"
        movers = [(player, own) for player in players if (own := player.view())["legal"]]
        # A view taken after the condition was checked may be one that already meets it.
        if movers and movers[0][1]["version"] == view["version"]:
            player, own = movers[0]
            player.move(choose(own), own["turn"])
            moved = time.monotonic()
        else:
            time.sleep(min(0.002 + (time.monotonic() - moved) / 4, 0.1))
    return view
