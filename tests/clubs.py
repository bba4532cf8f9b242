"""A small client for the clubs of a real server."""

from copy import copy

from websockets.sync.client import connect

from tests.server import PATIENCE, Live, Player, eventually, ok, play_until


def found(server, title="Els Dijous", name="Ana", **body):
    """The organiser of a new club."""
    made = ok(server.http.post("/api/clubs", json={"title": title, "name": name, **body}), 201)
    return Member(server, made["club"], made["token"], made["member"])


class Member:
    """Somebody at a club; with no token, an outsider."""

    def __init__(self, server, club, token=None, member=None):
        self.server, self.club, self.token, self.id = server, club, token, member

    def request(self, method, path="", *, headers=None, **more):
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"/api/clubs/{self.club}{path}"
        return self.server.http.request(method, address, headers=own | (headers or {}), **more)

    def get(self, path="", **params):
        return self.request("GET", path, params=params)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def view(self):
        return ok(self.get())

    def wait_for(self, condition):
        return eventually(lambda: condition(view := self.view()) and view)

    def act(self, action, **fields):
        return ok(self.post("/actions", action=action, **fields))

    def outsider(self):
        return Member(self.server, self.club)

    def through(self, server):
        return Member(server, self.club, self.token, self.id)

    def invite(self, name=None, **body):
        answer = self.outsider().post("/members", name=name, **body)
        if answer.status_code == 403 and not body.keys() & {"key", "invitation"}:
            invitation = self.view()["url"].partition("#invitation=")[2]
            return self.invite(name, invitation=invitation, **body)
        joined = ok(answer, 201)
        return Member(self.server, self.club, joined["token"], joined["member"])

    def open_table(self, game="viuda-negra", *, watch=False, **options):
        """This member as the host of a new table, which has no pace unless one is given."""
        opened = ok(
            self.post("/tables", game=game, watch=watch, options={"pace": 0, **options}), 201
        )
        return Player(self.server, opened["table"], self.token, opened["seat"])

    def at(self, player):
        """This member's token, at somebody's table."""
        return Player(self.server, player.table, self.token)

    def sit(self, player):
        seated = self.at(player)
        seated.seat = ok(seated.post("/seats"), 201)["seat"]
        return seated

    def play(self, *others, **options):
        """A short game with these members, to its end. Its players, the host first."""
        host = self.open_table(**{"chips": 1, "rebuys": [], "stake": 10, **options})
        players = [host, *(other.sit(host) for other in others)]
        host.start()
        play_until(players)
        return players

    def ledger(self, **params):
        return ok(self.get("/ledger", **params))

    def balances(self, **params):
        return balances(self.ledger(**params))

    def enter(self, kind, **fields):
        return ok(self.post("/entries", kind=kind, **fields), 201)

    def send_file(self, content, **params):
        return self.request("POST", "/imports", content=content, params=params)

    def bring(self, content, **params):
        return ok(self.send_file(content, commit=True, **params), 201)

    def socket(self):
        address = f"ws://127.0.0.1:{self.server.port}/api/clubs/{self.club}/live"
        return connect(address, proxy=None, open_timeout=PATIENCE)

    def live(self):
        return Live(self.socket(), self.token)


def balances(ledger):
    return {row["name"]: row["balance"] for row in ledger["people"]}


class Tournament:
    """Without a `key`, the first of its members sets it up, with no pace unless one is given."""

    def __init__(self, members, bots=(), key=None, **options):
        self.members, self.ever_used = members, set()
        body = {"members": [each.id for each in members], "options": {"pace": 0, **options}}
        if key is None:
            key = ok(self.organiser.post("/tournaments", bots=bots, **body), 201)["tournament"]
        self.key, self.path = key, f"/tournaments/{key}"

    @property
    def organiser(self):
        return self.members[0]

    def through(self, server):
        other = copy(self)
        other.members = [each.through(server) for each in self.members]
        return other

    def view(self):
        view = ok(self.organiser.get(self.path))
        self.ever_used.update(each["table"] for each in view["tables"])
        return view

    def start(self):
        ok(self.organiser.post(f"{self.path}/start"))
        return self

    def act(self, action, **fields):
        return ok(self.organiser.post(f"{self.path}/actions", action=action, **fields))

    def spectator(self, table):
        return Player(self.organiser.server, table, None)

    def tables(self):
        """The members who are still in, as players, table by table."""
        at, found = {each["member"]: each["table"] for each in self.view()["players"]}, {}
        for member in self.members:
            if table := at[member.id]:
                found.setdefault(table, []).append(Player(member.server, table, member.token))
        return list(found.values())

    def still_in(self):
        return {each["member"] for each in self.view()["players"] if each["table"]}
