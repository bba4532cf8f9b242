from collections import Counter
from random import Random

from tests.room.sitting import ANA, BO, Sitting
from viuda.room.money.payments import MOST_EXACT, payments
from viuda.room.money.standings import ledger_json


def fewest(balances):
    """By trying, for the first who is not even, everybody who could take their balance over."""
    first, *rest = [each for each in balances if each] or [0]
    ways = (
        [*rest[:at], each + first, *rest[at + 1 :]]
        for at, each in enumerate(rest)
        if each * first < 0
    )
    return min((1 + fewest(way) for way in ways), default=0)


def settled(amounts):
    left, found = Counter(dict(enumerate(amounts))), payments(dict(enumerate(amounts)))
    for payer, payee, amount in found:
        assert amounts[payer] < 0 < amounts[payee]
        assert amount > 0
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    return len(found)


def adding_up(chance, people, most):
    amounts = [chance.randint(-most, most) for _person in range(people - 1)]
    return [*amounts, -sum(amounts)]


def test_two_groups_that_can_each_settle_alone_do():
    assert settled([-7, -6, 5, 2, 3, 3]) == 4


def test_no_way_of_settling_has_fewer_payments():
    chance = Random(1)
    for _night in range(150):
        amounts = adding_up(chance, chance.randint(2, 8), 12)
        assert settled(amounts) == fewest(amounts), amounts


def test_groups_are_found_up_to_the_limit_and_a_crowd_still_settles():
    chance = Random(2)
    fours = [each for _group in range(MOST_EXACT // 4) for each in adding_up(chance, 4, 10**6)]
    assert settled(chance.sample(fours, MOST_EXACT)) == MOST_EXACT * 3 // 4
    threes = [each for _group in range(40) for each in adding_up(chance, 3, 10**9)]
    assert settled(chance.sample(threes, 120)) == 80
    assert settled(adding_up(chance, 200, 10**4)) < 200


def test_what_changes_hands_beside_bots_is_worked_out_game_by_game():
    room = Sitting(people=2, chips=1, rebuys=[], stake=6).act(ANA, "add_bot", bot="random").start()
    owed = Counter()
    for _game in range(12):
        room.finish()
        [winner] = [each["name"] for each in room.view()["standings"] if each["won"]]
        owed["Ana"] += {"Ana": 6, "Bo": -6}.get(winner, 0)
        lines = [(p["from"], p["to"], p["amount"]) for p in ledger_json(room.table)["payments"]]
        ends = ("Bo", "Ana") if owed["Ana"] > 0 else ("Ana", "Bo")
        assert lines == [(*ends, abs(owed["Ana"]))] * bool(owed["Ana"])
        room.act(BO, "rematch").act(ANA, "rematch")
