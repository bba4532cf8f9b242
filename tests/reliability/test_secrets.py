"""Whole random games, in which all that leaves the server is checked against what it stored."""

import json
import tomllib
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import pytest

from tests.reliability.truth import Truth, cards_in
from tests.server import Live, Player, any_move, ok
from tests.soak import sized
from viuda.room.model.secrets import hashed

LONGEST_GAME = sized(60, 300)
# Where learning mode is off, Bo has help on his own phone, and Eli on a shared one.
GAMES = {
    "viuda-negra": ("viuda-negra", {"chips": 1}),
    "la-viuda": ("la-viuda", {"chips": 1, "open_passing": True, "wilds": True, "learning": True}),
    "stud": ("stud", {"limit": "limit", "stack": 30, "blinds_double": 3}),
    "open-ended stud": ("stud", {"limit": "pot-limit", "open_ended": True, "learning": True}),
}


@dataclass
class Device:
    """All that one token was sent. It has a right to its person's cards from hand `first` on."""

    player: Player
    person: int | None
    first: int
    live: Live
    secrets: set
    views: list = field(default_factory=list)
    # (hand, version, what was said of it), with hand 0 for what may name no card at all.
    told: list = field(default_factory=list)
    texts: list = field(default_factory=list)

    def keep(self, response):
        self.texts.append(f"{response.headers.multi_items()} {response.text}")
        if response.is_error:
            assert response.status_code < 500, response.text
            # One error gives an example of a swap, which is the same at every table.
            self.told.append((0, 0, response.text.replace("swap 3c Qd", "")))
            return None
        if "json" not in response.headers["content-type"]:
            return response.text
        if "version" in (body := response.json()):
            self.views.append(body)
        return body

    def act(self, action, **fields):
        view = self.keep(self.player.post("/actions", action=action, **fields))
        if view and "grant" in view:
            self.secrets.add(key := view.pop("grant")["key"])
            return key
        return None

    def hear_out(self, version):
        """Keep every push, up to a version or until the token was revoked."""
        while True:
            push = self.live.next()
            self.texts.append(self.live.texts[-1])
            if "error" in push:
                return
            self.views.append(push)
            # A difference names no card but those of the view that it makes.
            assert cards_in(json.loads(self.live.texts[-1])) <= cards_in(push)
            if push["version"] >= version:
                return


class Evening:
    """A game in which seats change hands at random, and everybody asks for all that they can."""

    def __init__(self, server, game, options, generator, sockets):
        self.server, self.generator, self.sockets, self.devices = server, generator, sockets, []
        phone = server.open_table(game, pace=0.01, **options)
        players = [phone.named(1), phone.invite("Bo"), phone.invite("Cai"), phone.share("Eli")]
        if not options.get("learning"):
            for helped in (players[1], players[3]):
                phone.act("help", person=helped.person)
        phone.add_bot("easy")
        phone.start()
        self.seated = list(map(self.admit, players))
        self.host, self.spectator = self.seated[0], self.admit(phone.spectator())
        # The host and Eli share it, and unless it names one it may see what a spectator may.
        self.curtain = self.admit(phone)
        self.curtain.person = None

    def admit(self, player, first=0):
        differences = len(self.devices) % 3 != 1
        live = self.sockets.enter_context(player.live(differences=differences, max_queue=None))
        device = Device(player, player.token and player.person, first, live, {player.token})
        self.devices.append(device)
        return device

    def play(self):
        for step in range(50 * LONGEST_GAME):
            view = self.spectator.keep(self.spectator.player.get())
            if view["finished"]:
                return view["version"]
            if step == LONGEST_GAME:
                self.host.act("last_deal")
            if step % 9 == 2 and step < LONGEST_GAME:
                self.change_hands(step // 9 % 4)
            if step % 20 == 10 and step < LONGEST_GAME:
                self.look_back(self.generator.choice(self.devices))
            if view["hand_over"]:
                for device in self.generator.sample(self.seated, 2):
                    device.act("show")
                    device.act("rebuy")
                self.host.act("deal")
            elif view["to_act"] is not None:
                self.move(view["seats"][view["to_act"]]["person"])
        raise AssertionError("the game did not end")

    def move(self, person):
        for device in (each for each in self.seated if each.person == person):
            view = device.keep(device.player.get())
            if not view["legal"]:
                return
            odd = self.generator.choice(["pass", "cbr 1", "rebuy", "dance"])
            if self.generator.random() < 0.15:
                hint = device.keep(device.player.get("/hint"))
                if hint and hint["turn"] == view["turn"]:
                    device.told.append((view["hand"], view["version"], hint))
                device.keep(device.player.post("/moves", turn=view["turn"], move=odd))
            move = any_move(view, self.generator)
            if "knock" in view["legal"] and self.generator.random() < 0.2:
                move = "knock"
            device.keep(device.player.post("/moves", turn=view["turn"], move=move))

    def change_hands(self, way):
        place = self.generator.choice([1, 2])
        old, host = self.seated[place], self.host.player
        if way == 0:
            key = self.host.act("hand_back", person=old.person)
            # Read first: a hand may be dealt before the key is used.
            first = host.view()["hand"] + 1
            self.seated[place] = self.admit(host.invite(key=key), first)
        elif way == 1:
            self.seated[place] = self.admit(host.invite(key=old.act("move_device")), old.first)
        elif way == 2 and host.view()["options"].get("open_ended"):
            self.host.act("remove", person=old.person)
            self.seated[place] = self.admit(host.invite("Dora"))
        else:
            self.admit(host.invite("Wen", watch=True))

    def look_back(self, device):
        player, told = device.player, []
        if hands := device.keep(player.get("/hands")):
            told += [(hand["hand"], hand) for hand in hands["hands"]]
            present = player.spectator().view()["hand"]
            for number in {present, self.generator.randint(1, present)}:
                if replay := device.keep(player.get(f"/hands/{number}")):
                    told.append((number, replay))
            records = tomllib.loads(device.keep(player.get("/record")))
            told += [(int(number), record) for number, record in records.items()]
        if review := device.keep(player.get("/review")):
            told += [(each["hand"], each) for each in review["decisions"] + review["costliest"]]
        told += [(0, device.keep(player.get(path))) for path in ("/ledger", "/ledger.csv")]
        version = player.spectator().view()["version"]
        device.told += [(hand, version, said) for hand, said in told]


def leaks(device, truth):
    """Each (hand, version, cards, where) that a device was sent and had no right to."""
    told = list(device.told)
    for view in device.views:
        board = {name: value for name, value in view.items() if name not in ("events", "result")}
        parts = [board, *view["events"], *filter(None, [view["result"]])]
        told += [(part["hand"], view["version"], part) for part in parts]
    for hand, version, said in told:
        if cards := cards_in(said):
            person = device.person if hand >= device.first else None
            if extra := cards - truth.may_see(person, hand, version):
                yield hand, version, extra, said


@pytest.fixture(scope="module")
def coached(server):
    players = server.game("stud", learning=True)
    mover = players[players[0].view()["to_act"]]
    mover.coached("/hint")
    return server


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(sized(1, 25)))
@pytest.mark.parametrize("name", GAMES)
def test_nothing_that_leaves_the_server_holds_a_hidden_card_or_a_token(coached, name, seed):
    with ExitStack() as sockets:
        evening = Evening(coached, *GAMES[name], Random(seed), sockets)
        last = evening.play()
        for device in evening.devices:
            device.hear_out(last)
    for device in (*evening.seated, evening.spectator, evening.curtain):
        evening.look_back(device)
    table = evening.host.player.table
    pages = [coached.http.get(f"/t/{table}{end}").text for end in ("", "/tv", "/look")]

    truth = Truth(coached.db, table)
    secrets = {secret for device in evening.devices for secret in device.secrets if secret}
    for device in evening.devices:
        assert not list(leaks(device, truth))
        sent = "".join(device.texts + pages)
        assert not [secret for secret in secrets - device.secrets if secret in sent]
        assert not [secret for secret in secrets if hashed(secret) in sent]
    stored = b"".join(path.read_bytes() for path in Path(coached.db).parent.iterdir())
    assert not [secret for secret in secrets if secret in coached.output]
    assert not [secret for secret in secrets if secret.encode() in stored]
    assert not cards_in(coached.output)

    # The audit can fail: what the host was sent would be a leak to anybody else.
    evening.host.person = None
    assert list(leaks(evening.host, truth))


def test_a_page_is_the_same_whoever_asks_and_whatever_was_dealt(server):
    host = server.open_table("stud")
    host.invite("Bo")
    paths = [f"/t/{host.table}{end}" for end in ("", "/tv", "/look", "/qr.svg")]
    before = [server.http.get(path).text for path in paths]
    host.start()
    own = {"Authorization": f"Bearer {host.token}"}
    assert [server.http.get(path, headers=own).text for path in paths] == before


def test_folded_up_cards_are_blank_until_the_hand_ends(server):
    players = server.game("stud", people=3, pace=60)
    start = players[0].view()
    folder = players[start["to_act"]]
    down, up = folder.view()["seats"][folder.seat]["cards"]
    others = [*(player for player in players if player is not folder), folder.spectator()]
    assert all(up in cards_in(other.view()) for other in others)
    after = folder.move("f")
    assert not any({down, up} & cards_in(other.view()) for other in others)
    players[after["to_act"]].move("f")
    for other in others:
        assert {down, up} & cards_in([other.view(), ok(other.get("/hands/1"))]) == {up}


def test_a_seats_next_occupant_sees_nothing_of_its_earlier_hands(server):
    players = server.game("stud", people=3, open_ended=True, pace=60)
    host, bo = players[:2]
    down = bo.view()["seats"][bo.seat]["cards"][0]
    for _fold in range(2):
        players[host.view()["to_act"]].move("f")
    bo.act("leave")
    dora = host.invite("Dora")
    assert dora.seat == bo.seat
    for path in ("", "/hands", "/hands/1", "/record"):
        assert down not in cards_in(dora.get(path).text)
        assert down in cards_in(bo.get(path).text)
