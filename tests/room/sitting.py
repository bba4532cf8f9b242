"""A table without a server: the room's own functions, with every change stored and read back."""

from dataclasses import replace

from viuda.room import codec
from viuda.room.model.action import Asked
from viuda.room.model.limits import Limits
from viuda.room.model.secrets import hashed
from viuda.room.money.standings import ledger_json
from viuda.room.people import devices, joining, presence
from viuda.room.play import actions, clock, moves
from viuda.room.play.turns import turn_of
from viuda.room.views.table_view import Views

ANA, BO, CAI, DORA, ELI = range(1, 6)
NAMES = ("Ana", "Bo", "Cai", "Dora", "Eli")


class Sitting:
    """Each change takes a second. A person's token is their name."""

    def __init__(self, game="viuda-negra", people=3, **options):
        self.now, self.asleep = 1000, set()
        self.entries, self.document, self._views = [], {}, Views()
        table = joining.join(joining.new_table("0" * 24, game, options), "Ana", "Ana")
        self._commit(None, replace(table, version=1, at=self.now))
        for name in NAMES[1:people]:
            self.join(name)

    def _commit(self, old, table):
        entry, self.document = codec.entry_for(self.document, old, table, None)
        self.entries.append(entry)
        self.table = table

    def change(self, change):
        self.now += 1
        if (table := clock.advanced(self.table, change, self.now)) is not self.table:
            self._commit(self.table, table)
        return self

    def stored(self):
        """The table as a server that starts now would read it, and its hand's fate."""
        whole = max(place for place, entry in enumerate(self.entries) if entry.whole)
        return self.read(codec.document_after({}, self.entries[whole:]))

    def read(self, document):
        wanted = codec.last_hand_of(document)
        last = wanted and self.past_hand(wanted[0])
        return codec.read_table(document, self.table.version, self.table.at, last)

    def past_hand(self, number):
        return codec.read_hand(
            [e.attachment for e in self.entries if e.attachment_number == number][-1]
        )

    def restart(self):
        self.table, refused = self.stored()
        if refused is not None:
            self.document = {}
            self.change(lambda table: moves.call_off(table, refused))
        return self

    def join(self, name, token=None, **how):
        return self.change(lambda table: joining.join(table, name, token or name, **how))

    def apply(self, person, token, onto=None):
        return self.change(lambda table: devices.apply(table, table.people[person], token, onto))

    def act_on(self, token, action, who=None, **fields):
        asked = Asked(fields, "key", self.now + 60)
        return self.change(lambda table: actions.act_on_device(table, token, who, action, asked))

    def act(self, who, action, key="key", **fields):
        asked = Asked(fields, key, self.now + 60)
        return self.change(lambda table: actions.act(table, table.people[who], action, asked))

    def start(self):
        return self.act(self.table.host, "start")

    def sleep(self, *people):
        self.asleep.update(people)
        return self._call_roll()

    def wake(self, *people):
        self.asleep.difference_update(people)
        return self._call_roll()

    def _call_roll(self):
        def silence(who):
            return (1000, False) if who in self.asleep else (0, True)

        return self.change(lambda table: presence.roll_call(table, silence, Limits()))

    @property
    def step(self):
        return clock.next_step(self.table)

    def tick(self, move=None):
        return self.change(lambda table: clock.stepped(table, self.step, move))

    @property
    def mover(self):
        return (turn := turn_of(self.table)) and turn.person.id

    def move(self, move=None):
        """The move of whoever is to act: by default the one that costs nothing."""
        if self.step and self.step.kind != "timeout":
            return self.tick()
        return self.move_by(self.mover, move or self.table.dealing.match.state.idle_move)

    def move_by(self, who, move):
        return self.change(lambda t: moves.move(t, t.people[who], t.counts.turns, move))

    def play_until(self, condition, choose=lambda view: None):
        for _step in range(5000):
            if condition(view := self.view()):
                return self
            if view["hand_over"]:
                self.act(self.table.host, "deal")
            else:
                self.move(choose(self.view(self.mover)))
        raise AssertionError("the game did not get there")

    def play_hand(self, choose=lambda view: None):
        return self.play_until(lambda view: view["hand_over"], choose)

    def finish(self):
        return self.play_until(lambda view: view["finished"])

    def view(self, who=None):
        return self.view_of(who and self.table.people[who])

    def view_on(self, token, who=None):
        return self.view_of(self.table.visitor(hashed(token), who))

    def view_of(self, visitor):
        return self._views.of(self.table, visitor, "en")

    def seat(self, who):
        return next(seat for seat in self.view()["seats"] if seat["person"] == who)

    def ledger(self):
        return {row["name"]: row for row in ledger_json(self.table)["people"]}

    def balances(self):
        return {name: row["balance"] for name, row in self.ledger().items()}

    def notices(self):
        return [line["notice"] for line in self.view(self.table.host)["chat"]]
