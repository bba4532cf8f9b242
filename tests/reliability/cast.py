"""Six callers at one table, and scenes that bring the table to where something can be done."""

import json
from contextlib import suppress

import httpx
import pytest
from websockets import ConnectionClosed

from tests.server import PATIENCE, Player, play_until

ROLES = ("host", "player", "watcher", "spectator", "removed", "stranger")
STUD = {"limit": "no-limit", "open_ended": True, "pace": 60}


class Cast:
    """The watcher has a name and a token, the spectator neither. The stranger hosts elsewhere.

    A scene makes something possible for `lead`, one of the two who are seated.
    """

    def __init__(self, server, stranger_token, role):
        self.host = server.open_table("stud", **STUD)
        self.player, self.watcher = self.host.invite("Bo"), self.host.invite("Wen", watch=True)
        self.removed, self.spectator = self.host.invite("Rut"), self.host.spectator()
        self.stranger = Player(server, self.host.table, stranger_token)
        self.host.act("remove", person=self.removed.person)
        seated = self.host, self.player
        self.lead, self.other = seated if role == "host" else seated[::-1]

    def lobby(self):
        pass

    def in_euros(self):
        self.host.act("set_options", options={"currency": "EUR", "least_buy_in": 10})

    def standing(self):
        self.lead.act("leave")

    def guest(self):
        self.host.invite("Eli")

    def shared(self):
        self.lead.share("Eli")

    def asked_in(self):
        self.host.invite(person=self.player.person)

    def playing(self):
        if self.host.start()["to_act"] != self.lead.seat:
            self.other.move("cc")

    def learning(self):
        self.host.act("set_options", options={"learning": True})
        self.playing()

    def helped(self):
        self.host.act("help", person=self.lead.person)
        self.playing()

    def other_helped(self):
        self.host.act("help", person=self.other.person)
        self.playing()

    def closed(self):
        self.host.act("close_table")

    def paused(self):
        self.playing()
        self.host.act("pause")

    def sitting_out(self):
        self.playing()
        self.lead.act("sit_out")

    def stood_in(self):
        self.playing()
        self.host.act("stand_in", person=self.lead.person)

    def won(self):
        self.playing()
        self.lead.move("cbr 4")
        self.other.move("f")

    def short(self):
        self.playing()
        for player, move in ((self.lead, "cbr 60"), (self.other, "cbr 100"), (self.lead, "f")):
            player.move(move)

    def finished(self):
        self.won()
        self.host.act("last_deal")

    def only_bots(self):
        self.host.act("set_options", options={"open_ended": False})
        for person in (self.host, self.player):
            person.act("leave")
            self.host.act("add_bot", bot="easy")
        self.host.start()

    def real_chips(self):
        self.host.act("set_options", options={"real_cards": True})
        self.host.start()

    def real_cards(self):
        self.host.act("set_options", game="viuda-negra", options={"chips": 1})
        self.real_chips()
        self.host.act("paid", seats=[])

    def real_offer(self):
        self.real_cards()
        self.host.act("paid", seats=[self.player.seat])

    def rebuy_waits(self):
        self.host.act("set_options", game="viuda-negra", options={"chips": 1, "pace": 0})
        self.host.start()
        seated = [self.host, self.player]
        view = play_until(seated, lambda view: not all(seat["chips"] for seat in view["seats"]))
        self.host.act("stand_in", person=seated[view["to_act"]].person)


def greet(player, **options):
    """A socket's answer to a token, as a response: 200, or the status in its close code."""
    with player.socket(**options) as socket:
        with suppress(ConnectionClosed):
            socket.send(json.dumps({"token": player.token}))
        first = socket.recv(PATIENCE)
        if "error" not in json.loads(first):
            return httpx.Response(200, text=first)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
        return httpx.Response(closed.value.rcvd.code - 4000, text=first)
