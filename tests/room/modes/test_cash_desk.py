"""A cash game with real chips, at any number of real tables."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from random import Random

import pytest

from tests.room.modes.test_real_cards import Restarting, refused
from tests.room.sitting import ANA, BO, Sitting
from viuda.room import codec

EUROS = {"currency": "EUR", "stake": 20, "least_buy_in": 5, "most_buy_in": 50}


def desk(people, sitting=Restarting, **options):
    room = sitting("stud", 2, real_cards=True, **options or EUROS)
    for number in range(3, people + 1):
        room.join(f"P{number}")
    return room.start()


def count(room, counts, **fields):
    """By seat. The others' counts stay."""
    chips = [counts.get(seat, was) for seat, was in enumerate(room.view()["score"]["counted"])]
    return room.act(ANA, "counts", chips=chips, **fields)


def nets(room):
    return [room.balances()[seat["name"]] for seat in room.view()["seats"]]


def plays_again(room):
    return [each["name"] for each in room.view()["score"]["next_stakes"]]


def test_it_takes_forty_and_a_game_on_the_phones_still_five():
    room = desk(40, Sitting).join("One more").restart()
    assert (len(room.view()["seats"]), room.view()["most_players"]) == (40, 40)
    room.act(ANA, "lobby")
    assert "not 40" in str(refused(room, ANA, "set_options", options={"real_cards": False}))


def test_a_count_is_kept_when_its_owner_comes_back_and_the_next_adds_to_it():
    room = count(desk(3), {1: 3500}, leaving=True).act(BO, "rebuy", amount=10)
    assert (room.view()["score"]["kept"], room.view()["score"]["counted"][1]) == (
        [0, 3500, 0],
        None,
    )
    count(room, {0: 1000, 1: 500, 2: 2000})
    assert (nets(room), plays_again(room)) == ([-10, 10, 0], ["Ana", "Bo", "P3"])


@pytest.mark.parametrize(
    ("chips", "ends_with"), [([6000, 1500], [20, -10]), ([2700, 1800], [10, 0])]
)
def test_a_difference_is_shared_by_the_last_counts_on_request(chips, ends_with):
    room = count(desk(3), {2: 1000})
    assert refused(room, ANA, "counts", chips=[*chips, 1000]).code == "miscounted"
    view = room.act(ANA, "counts", chips=[*chips, 1000], share=True).view()
    assert nets(room) == [*ends_with, -10]
    assert sum(view["score"]["shared"]) == 5000 - sum(chips)
    assert "Ana shared the difference" in view["chat"][-1]["text"]


def test_a_shared_difference_is_in_whole_yen_and_needs_a_count_to_share_it():
    room = desk(3, currency="JPY", stake=1000)
    assert refused(room, ANA, "counts", chips=[0, 0, 0], share=True).code == "miscounted"
    room.act(ANA, "counts", chips=[100_000, 100_000, 99_900], share=True)
    assert sorted(nets(room)) == [-1, 0, 1]


@pytest.mark.parametrize("said", [{}, {"leaving": False}])
def test_counts_that_are_entered_one_by_one_leave_nobody_out_of_the_next_game(said):
    room = count(desk(5), {4: 2000}, leaving=True)
    for seat in range(4):
        count(room, {seat: 2000}, **said)
    assert plays_again(room) == ["Ana", "Bo", "P3", "P4"]


def test_seats_are_drawn_over_tables_of_five_among_those_who_still_play():
    room = count(desk(12, Sitting), {0: 500}, leaving=True).act(ANA, "draw_seats").restart()
    tables = room.view()["score"]["tables"]
    assert list(map(len, tables)) == [4, 4, 3]
    assert sorted(seat for table in tables for seat in table) == list(range(1, 12))
    assert room.act(ANA, "undo").view()["score"]["tables"] == []


def test_in_a_game_stored_by_release_0_2_a_buy_in_still_wipes_out_its_buyers_count():
    old = deepcopy(desk(2).document) | {"format": 2}
    entries = [["counted", 3000, None], ["bought_in", 2, 2000], ["bought_in", 0, 1000]]
    old["phase"]["scoreboard"]["entries"] = dict(zip("012", entries, strict=True))
    old["phase"]["seats"].append(None)
    score = codec.read_table(old, 1, 0, None).table.phase.tally
    assert (score.counted, score.kept, score.in_play) == ((None,) * 3, (0, 0, 0), 7000)


@pytest.mark.parametrize("seed", range(3))
def test_any_coming_going_and_undoing_ends_with_the_sums_that_a_notebook_has(seed):
    chance, room = Random(seed), desk(7, Sitting)
    book, earlier = {"net": Counter(dict.fromkeys(range(7), -2000)), "away": set()}, []
    for _step in range(40):
        seats, roll = room.view()["seats"], chance.random()
        if roll < 0.2 and earlier:
            room.act(ANA, "undo").restart()
            book = earlier.pop()
            continue
        earlier.append(deepcopy(book))
        seat, on_the_tables = chance.randrange(len(seats)), -book["net"].total()
        if roll < 0.6 and seat not in book["away"] and len(seats) - len(book["away"]) > 2:
            count(room, {seat: (chips := chance.randint(0, on_the_tables // 3))}, leaving=True)
            book["net"][seat] += chips
            book["away"].add(seat)
        else:
            cents = chance.randint(500, 5000)
            room.act(ANA, "rebuy", person=seats[seat]["person"], amount=cents / 100)
            book["net"][seat] -= cents
            book["away"].discard(seat)
    last = {seat: chance.randint(1, 9000) for seat in book["net"].keys() - book["away"]}
    worth = Fraction(-book["net"].total(), sum(last.values()))
    for seat, net in enumerate(nets(count(room, last, share=True))):
        assert abs(round(100 * net) - book["net"][seat] - worth * last.get(seat, 0)) < 1
    assert len(plays_again(room)) == len(last)
