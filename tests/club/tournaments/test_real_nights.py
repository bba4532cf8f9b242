"""Whole tournaments with real cards, against an organiser who keeps the order on paper."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest

from tests.club.tournament_night import Night, seed_the_shuffles
from tests.soak import sized

STAKE, PAYOUTS = 333, {1: 50, 2: 30, 3: 20}


class Paper:
    """`out` has the groups who went out together, in order."""

    def __init__(self, members):
        self.stakes, self.out = Counter(range(1, members + 1)), []

    def gone(self):
        return [who for group in self.out for who in group]

    def left(self):
        return sorted(self.stakes.keys() - self.gone())

    def places(self):
        found, last = {}, len(self.stakes)
        for group in [*self.out, *([self.left()] if len(self.left()) == 1 else [])]:
            found |= dict.fromkeys(group, range(last - len(group) + 1, last + 1))
            last -= len(group)
        return found


def seats(night):
    return {p["member"]: (p["table"], p["seat"]) for p in night.view()["players"] if p["table"]}


def one_entry(night, paper, chance):
    roll = chance.random()
    if roll < 0.15 and len(paper.stakes) < 40:
        members = set(night.club.members) - paper.stakes.keys()
        night.do("enter", member=(who := min(members) if members else night.latecomer()))
        paper.stakes[who] += 1
    elif roll < 0.3 and paper.gone():
        night.do("rebuy", member=(who := chance.choice(paper.gone())))
        paper.stakes[who] += 1
        paper.out = [[other for other in group if other != who] for group in paper.out]
    else:
        left = paper.left()
        paper.out.append(chance.sample(left, min(chance.choice([1, 1, 2, 3]), len(left) - 1)))
        night.do("out", members=paper.out[-1])


def compare(night, paper):
    view, places, left = night.view(), paper.places(), paper.left()
    assert {p["member"]: p["place"] for p in view["players"] if p["place"]} == {
        who: shared.start for who, shared in places.items()
    }
    assert view["finished"] == (len(left) == 1) == bool(night.ledger()["games"])
    if not view["finished"]:
        sizes, taken = night.sizes(), seats(night)
        assert sorted(taken) == left and len(set(taken.values())) == len(left)
        assert {seat for _table, seat in taken.values()} <= {1, 2, 3, 4, 5}
        assert len(sizes) == -(-len(left) // 5) and sizes[-1] - sizes[0] <= 1
        assert not any(night.balances().values())
        return
    pot, balances = STAKE * paper.stakes.total(), night.balances()
    for who, shared in places.items():
        prize = pot * Fraction(sum(PAYOUTS.get(place, 0) for place in shared), 100 * len(shared))
        net = round(100 * balances[night.club.people[who].name])
        assert abs(net + STAKE * paper.stakes[who] - prize) < 2


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(sized(4, 40)))
def test_seats_places_and_prizes_are_right_after_any_entries_slips_and_restarts(seed, monkeypatch):
    chance = Random(seed)
    seed_the_shuffles(monkeypatch, chance)
    members = (15, 3, 38, 5, 10)[seed % 5]
    rules = {"stake": STAKE / 100, "payouts": list(PAYOUTS.values()), "entry_until": 60}
    night, paper, earlier = Night(members, real_cards=True, **rules).start(), Paper(members), []
    for _ending in range(3):
        while True:
            if earlier and (night.view()["finished"] or chance.random() < 0.2):
                paper, before = earlier.pop()
                assert seats(night.do("undo")) == before, "everybody goes back to their seat"
            else:
                earlier.append((deepcopy(paper), seats(night)))
                one_entry(night, paper, chance)
            if chance.random() < 0.2:
                night.post().restart()
            compare(night, paper)
            if night.view()["finished"]:
                break
