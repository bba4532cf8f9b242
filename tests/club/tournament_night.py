"""A tournament without a server. Each step is one commit in one log, as it is in a card room."""

from collections import Counter
from dataclasses import replace

from tests.club.books import Books
from tests.room.sitting import Sitting
from viuda.club.runtime import outbox
from viuda.club.tables import members_at_table
from viuda.club.tournaments import actions, at_club, setup
from viuda.club.tournaments.views import tournament_json
from viuda.room.views.table_view import Views

KEY = "t" * 24


class Opened(Sitting):
    def __init__(self, table):
        self.now, self.asleep = table.at, set()
        self.entries, self.document, self._views = [], {}, Views()
        self._commit(None, replace(table, version=1))

    def chips(self):
        """By name, for those who have a seat."""
        return {seat["name"]: seat["chips"] for seat in self.view()["seats"] if seat["person"]}

    def person(self, name):
        return next(each.id for each in self.table.people.values() if each.name == name)


class Night(Books):
    """Ana organises, and the other members are M2, M3..."""

    def __init__(self, members, bots=(), **options):
        super().__init__(*(f"M{number}" for number in range(2, members + 1)))
        self.tables, who = {}, list(range(1, members + 1))
        self.change(lambda c: setup.set_up(c, KEY, c.caller("club Ana"), who, bots, options))

    def do(self, action, by="club Ana", **fields):
        return self.change(lambda club: actions.act(club, by, KEY, action, fields))

    def start(self):
        return self.do("start").post()

    def view(self):
        return tournament_json(self.club, self.club.tournaments[KEY], None, self.now, "en")

    def players(self):
        return {player["name"]: player for player in self.view()["players"]}

    def latecomer(self):
        """A new member, who is not entered."""
        self.join(f"M{len(self.club.members) + 1}")
        return len(self.club.members)

    def sizes(self):
        return sorted(Counter(p["table"] for p in self.view()["players"] if p["table"]).values())

    def news(self):
        return [(each.kind, each.name) for each in self.club.news]

    def in_use(self):
        return [self.tables[each["table"]] for each in self.view()["tables"]]

    def deliver(self):
        """The table's half of the club's first message."""
        message = self.club.outbox.messages[0]
        if sitting := self.tables.get(message.table):
            sitting.change(lambda table: members_at_table.in_step(table, self.club))
            sitting.change(lambda table: outbox.read_at_table(table, self.club, message))
        else:
            self.tables[message.table] = Opened(outbox.opened(self.club, message))
        return message

    def send(self):
        message = self.deliver()
        return self.change(lambda club: outbox.delivered(club, message))

    def post(self):
        """Carry every message, both ways."""
        while self.club.outbox.messages or any(s.table.has_messages for s in self.tables.values()):
            while self.club.outbox.messages:
                self.send()
            for sitting in self.tables.values():
                self.exchange(sitting)
        return self

    def wait(self, seconds):
        for _reading in range(seconds // 10):
            self.now += 9
            self.change(at_club.clocks_read)
        return self.post()

    def play_hand(self, sitting, choose=lambda view: None):
        if sitting.view()["hand_over"]:
            sitting.tick()
        sitting.play_hand(choose)
        return self.post()

    def knock_out(self, sitting):
        """The two richest play for all their chips, until one of them is out."""
        before = len(self.club.tournaments[KEY].seated)
        while len(self.club.tournaments[KEY].seated) == before:
            chips = sitting.chips()
            pair = sorted(chips, key=chips.get)[-2:]
            self.play_hand(sitting, lambda v: all_in(v) if v["me"]["name"] in pair else fold(v))  # noqa: B023
        return self


def seed_the_shuffles(monkeypatch, chance):
    monkeypatch.setattr(at_club, "GENERATOR", chance)
    monkeypatch.setattr("viuda.room.modes.dealt.SystemRandom", lambda: chance)
    monkeypatch.setattr("viuda.room.codec.phases.SystemRandom", lambda: chance)


def fold(view):
    return "f" if "f" in view["legal"] else "cc"


def all_in(view):
    return f"cbr {view['max_to']}" if "cbr" in view["legal"] else "cc"
