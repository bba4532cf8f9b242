"""Whole tournaments whose commits come in any order, held against what was seen at the tables."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.club.tournament_night import Night, all_in, fold, seed_the_shuffles
from tests.soak import sized
from viuda.club.runtime import outbox
from viuda.club.tables import members_at_table
from viuda.club.tournaments import at_club

STACK, STAKE = 20, 333


class Onlooker:
    """Follows the chips by the hands that the tables deal, and knows nothing of the club."""

    def __init__(self, names):
        self.chips, self.counted, self.out = dict.fromkeys(names, STACK), set(), {}
        self.stakes = Counter(list(names))

    def buy_in(self, name):
        self.chips[name] = STACK
        self.stakes[name] += 1
        for out in self.out.values():
            out.pop(name, None)

    def look_at(self, sitting):
        view, table = sitting.view(), sitting.table
        hand = table.id, view["hand"]
        if not view["hand_over"] or hand in self.counted:
            return
        self.counted.add(hand)
        past = sitting.past_hand(view["hand"])
        began, ended = past.end.setup.stacks, past.end.stacks
        for seat in past.end.setup.order:
            name = past.names[seat]
            assert began[seat] == self.chips[name], "everybody begins with what they ended with"
            self.chips[name] = ended[seat]
            if not ended[seat]:
                self.out.setdefault(hand, {})[name] = began[seat]

    def places(self, order):
        """Each name's range of shared places, if the hands count in this order."""
        left, found = len(self.chips), {}
        for out in (self.out[hand] for hand in order if hand in self.out):
            left -= len(out)
            for name, began in out.items():
                first = left + 1 + sum(other > began for other in out.values())
                found[name] = range(first, first + list(out.values()).count(began))
        return found | {name: range(1, 2) for name in self.chips if name not in found}


def one_step(night, chance, heard):
    """Any commit that could come next, a repeat of one after a crash, or a restart."""
    sitting = chance.choice(list(night.tables.values())) if night.tables else None
    roll = chance.random()
    if night.club.outbox.messages and (roll < 0.3 or not sitting):
        night.deliver() if roll < 0.1 else night.send()
    elif sitting.table.has_messages and roll < 0.7:
        heard += [(sitting.table.id, e.body.hand) for e in sitting.table.club_link.outbox.messages]
        night.read_a_message(sitting)
        if roll < 0.6:
            sitting.change(lambda table: outbox.struck_out(table, night.club))
    elif roll > 0.99:
        night.restart()
        sitting.restart()
    elif roll > 0.98:
        mishap(night, sitting, chance)
    elif sitting.step:
        sitting.tick(sitting.step.bot and fold(sitting.view(sitting.mover)))
    elif sitting.mover and not sitting.view()["paused"]:
        sitting.move(chance.choice([all_in, fold, fold])(sitting.view(sitting.mover)))
    night.change(at_club.clocks_read)
    return sitting


def comes_late(night, onlooker, chance):
    """Somebody who is out rebuys, or a new member enters."""
    view = night.view()
    out = [each for each in view["players"] if each["place"] and not each["bot"]]
    who = chance.choice(out)["member"] if out else None
    if not view["entry_open"] or onlooker.stakes.total() >= len(night.club.members) + 3:
        return
    if who and night.club.people[who].belongs:
        night.do("rebuy", member=who)
    elif view["entrants"] < 40 and chance.random() < 0.2:
        night.do("enter", member=(who := night.latecomer()))
    else:
        return
    onlooker.buy_in(night.club.people[who].name)


def mishap(night, sitting, chance):
    player, stage = chance.choice(night.view()["players"][1:]), night.view()["stage"]
    member = night.club.people[player["member"]]
    if stage == "paused":
        night.do("resume")
    elif stage == "running" and chance.random() < 0.2:
        night.do("pause")
    elif player["table"] and member.belongs and not member.organises:
        if chance.random() < 0.3:
            night.act("remove", member=member.id)
            sitting.change(lambda table: members_at_table.in_step(table, night.club))
        else:
            night.do("sit_out", member=member.id)
    for _number, _seat, person in sitting.table.seated():
        if not person.removed and "sit_in" in sitting.view(person.id)["me"]["can"]:
            sitting.act(person.id, "sit_in")


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(sized(4, 40)))
def test_no_player_or_chip_is_lost_or_doubled_and_the_right_people_are_paid(seed, monkeypatch):
    chance = Random(seed)
    seed_the_shuffles(monkeypatch, chance)
    members = (12, 3, 17, 7, 38)[seed % 5]
    levels = [{"minutes": 4, "blinds": [1, 2]}, {"minutes": 1}, {"blinds": [3, 6]}]
    options = {"stack": STACK, "stake": STAKE / 100, "payouts": [50, 30, 20], "levels": levels}
    night = Night(members, ["steady", "easy"], limit="no-limit", entry_until=2, **options).do(
        "start"
    )
    onlooker, heard = Onlooker(night.players()), []
    for _step in range(100_000):
        if night.view()["finished"]:
            break
        if sitting := one_step(night, chance, heard):
            onlooker.look_at(sitting)
        for sitting in night.tables.values():
            if sitting.table.counts.hands == 1:
                onlooker.look_at(sitting)
        if chance.random() < 0.02:
            comes_late(night, onlooker, chance)
        seated = Counter(
            person.name
            for table in (each.table for each in night.tables.values())
            for _number, _seat, person in table.seated()
            if person.id not in table.orders.places
        )
        assert max(seated.values(), default=1) == 1, "nobody sits at two tables"

    places, players = onlooker.places(dict.fromkeys(heard)), night.post().players()
    assert {name: each["chips"] for name, each in players.items()} == onlooker.chips
    assert {name: each["place"] for name, each in players.items()} == {
        name: shared.start for name, shared in places.items()
    }
    pot, balances = STAKE * onlooker.stakes.total(), night.balances()
    for name, shared in places.items():
        per_cent = Fraction(sum({1: 50, 2: 30, 3: 20}.get(n, 0) for n in shared), len(shared))
        assert (
            abs(round(100 * balances[name]) + STAKE * onlooker.stakes[name] - pot * per_cent / 100)
            < 2
        )
    assert onlooker.stakes.total() > members + 2 or members < 7, "somebody came late"
    assert sum(round(100 * each) for each in balances.values()) == 0
    assert all(each.view()["finished"] for each in night.tables.values())
