"""A game with real cards in the middle of an evening, against a model that shares no code with it.

The model keeps a copy of itself for each entry, where the engine plays the entries again.
"""

from copy import deepcopy

import pytest

from tests.room.evenings.money import Game
from viuda.errors import ViudaError
from viuda.room.money.standings import ledger_json

MOST_STEPS = 14


class Tally(Game):
    """`unasked` have lost their last chip in this deal, and are asked about a rebuy in turn."""

    def __init__(self, view):
        super().__init__(view, choices={})
        self.open_ended = view["game"] == "stud"
        self.seats = [seat["person"] for seat in view["seats"]]
        for who in self.seats:
            self.buy(who)
        self.dealer, self.centre, self.unasked = view["dealer"], 0, []
        self.offers, self.over = list(self.options.get("rebuys", ())), False

    def from_the_dealers_right(self):
        return self.seats[self.dealer + 1 :] + self.seats[: self.dealer + 1]

    def lose(self, losers):
        self.chips.subtract(losers)
        self.centre += len(losers)
        if self.options["wilds"] and self.centre > 13:
            self.centre -= 13
        order = self.from_the_dealers_right()
        self.unasked = [who for who in order if who in losers and not self.chips[who]]
        self.go_on()

    def answer(self, yes):
        who = self.unasked.pop(0)
        if yes:
            self.chips[who] = self.offers.pop(0)
            self.stakes[who] += self.options["rebuy_stakes"]
            self.paid[who] += self.stake * self.options["rebuy_stakes"]
            self.rebuys[who] += 1
        self.go_on()

    def go_on(self):
        self.unasked = self.unasked if self.offers else []
        if self.unasked:
            return
        self.began = self.chips.copy()
        self.over = self.last_deal or len(self.holders(self.chips)) < 2
        if not self.over:
            self.pass_the_deal()

    def pass_the_deal(self):
        holders = self.holders(self.chips)
        self.dealer = self.seats.index(next(filter(holders.get, self.from_the_dealers_right())))

    def forfeit(self, who):
        self.forfeited.add(who)
        self.over = len(self.holders(self.chips)) < 2
        if not self.over and self.seats[self.dealer] == who:
            self.pass_the_deal()


class RealGame:
    """Played from the lobby to its end. The evening's other models take over from there."""

    def __init__(self, evening):
        self.evening, self.room, self.chance = evening, evening.room, evening.chance
        self.host, self.earlier, self.entries = evening.view["host"], [], {}
        self.do(self.host, "start")
        self.tally = evening.money.game = Tally(self.room.view())
        self.tally.began = self.tally.chips.copy()
        evening.money.asked -= set(self.tally.seats)
        evening.stood_in.clear()
        self.compare()

    def play(self):
        steps = [self.enter] * 6 + [self.undo, self.undo, self.restart, self.leave]
        for _step in range(MOST_STEPS):
            self.chance.choice(steps)()
            self.compare()
        while not self.tally.over:
            self.enter(ending=True)
            self.compare()
        view = self.room.view()
        self.evening.reached[f"{view['game']} with real cards"] += 1
        self.evening.money.finish(view)
        self.do(self.host, "lobby")
        self.do(self.host, "set_options", options={"real_cards": False})
        self.evening.view = self.room.view()
        self.evening.last_event = self.room.table.counts.events
        self.evening.compare()

    def do(self, who, action, **fields):
        self.evening.diary.append(f"{who}: {action} {fields}")
        self.room.act(who, action, **fields)

    def keeper(self):
        players = set(self.tally.seats) - self.tally.forfeited
        return self.chance.choice([self.host, *sorted(players)])

    def enter(self, *, ending=False):
        tally = self.tally
        if tally.over:
            return self.undo()
        self.earlier.append(deepcopy(tally))
        if tally.open_ended:
            return self.count() if ending or self.chance.random() < 0.3 else self.buy_in()
        if tally.unasked:
            return self.answer()
        if ending or (self.chance.random() < 0.1 and not tally.last_deal):
            self.do(self.host, "last_deal", now=ending)
            tally.last_deal, tally.over = True, ending
            return None
        players = list(tally.holders(tally.chips))
        losers = self.chance.sample(players, self.chance.randrange(len(players)))
        self.do(self.keeper(), "paid", seats=[tally.seats.index(who) for who in losers])
        return tally.lose(losers)

    def answer(self):
        who, yes = self.tally.unasked[0], self.chance.random() < 0.7
        if who in self.evening.present:
            self.evening.diary.append(f"{who} answers {yes}")
            self.room.move_by(who, "rebuy" if yes else "leave")
        else:
            self.do(self.host, "rebuy" if yes else "decline_rebuy")
        self.tally.answer(yes)

    def buy_in(self):
        who = self.chance.choice(self.tally.seats)
        self.do(self.host, "rebuy", person=who)
        self.tally.buy(who)

    def count(self):
        tally, bought = self.tally, self.tally.chips.total()
        cuts = sorted(self.chance.randint(0, bought) for _seat in tally.seats[1:])
        counts = [end - start for start, end in zip([0, *cuts], [*cuts, bought], strict=True)]
        with pytest.raises(ViudaError, match="2 too many"):
            self.do(self.host, "counts", chips=[counts[0] + 2, *counts[1:]])
        self.do(self.keeper(), "counts", chips=counts)
        tally.chips.clear()
        tally.chips.update(dict(zip(tally.seats, counts, strict=True)))
        tally.over = True

    def undo(self):
        if not self.earlier:
            return
        before = deepcopy(self.earlier[-1])
        gone = self.tally.forfeited - before.forfeited
        # What becomes of an offer when somebody has left meanwhile is tested on its own.
        if gone and before.unasked:
            return
        for who in gone:
            before.forfeit(who)
        assert ("undo" in self.room.view(self.host)["me"]["can"]) == (not before.over)
        if not before.over:
            self.evening.reached["an ending undone"] += self.tally.over
            self.evening.reached["a rebuy undone"] += self.tally.rebuys != before.rebuys
            self.do(self.keeper(), "undo")
            self.tally = self.evening.money.game = before
            self.earlier.pop()

    def leave(self):
        tally, who = self.tally, self.keeper()
        if who in tally.seats and who not in tally.forfeited:
            if tally.open_ended or tally.over or tally.unasked or self.chance.random() < 0.5:
                return
            self.do(who, "leave")
            tally.forfeit(who)

    def restart(self):
        self.evening.diary.append("the server restarts")
        self.room.restart()

    def compare(self):
        tally, view, table = self.tally, self.room.view(), self.room.table
        held = tally.holders(tally.chips)
        assert [seat["chips"] for seat in view["seats"]] == [held.get(p, 0) for p in tally.seats]
        assert view["finished"] == tally.over
        assert not any(seat["absent"] or seat["kept"] or seat["cards"] for seat in view["seats"])
        assert self.room.step is None, "the table does nothing by itself"
        if not tally.open_ended:
            asked = tally.seats.index(tally.unasked[0]) if tally.unasked else None
            assert (view["centre"], view["rebuys"]) == (tally.centre, tally.offers)
            assert tally.over or (view["dealer"], view["to_act"]) == (tally.dealer, asked)
        assert list(table.ledger.items())[: len(self.entries)] == list(self.entries.items())
        self.entries = table.ledger
        money = deepcopy(self.evening.money) if tally.over else self.evening.money
        if tally.over:
            money.finish(view)
        money.check(ledger_json(table), not tally.unasked)
        self.evening.reader.check(self.room, self.chance)
