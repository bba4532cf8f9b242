"""What a search needs of a view: a key, and whole deals that fit it."""

import pickle
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import viuda
from tests.random_play import random_deal, random_states
from tests.soak import sized
from tests.table import moves
from viuda.games import GAMES

each_game = pytest.mark.parametrize("game", GAMES)


def every_card(state):
    return [card for pile in (*state.cards, getattr(state, "widow", ())) for card in pile]


@pytest.mark.soak
@each_game
def test_a_sample_looks_the_same_to_its_seat_and_plays_on_under_any_house_rules(game):
    generator, differed = Random(1), 0
    for _hand in range(sized(120, 20_000)):
        states = list(random_states(random_deal(game, generator), generator))
        states += [states[-1].show(at) for at in states[-1].setup.order if states[-1].may_show(at)]
        for state in [*generator.choices(states, k=3), states[-1]]:
            seat, recall = generator.choice([None, *state.setup.order]), generator.random() < 0.5
            view = state.view(seat, recall=recall)
            sample = view.sample(generator)
            assert sample.view(seat, recall=recall) == view
            assert sample.view(seat, recall=recall).key() == view.key()
            differed += sample != state
            *_before, end = random_states(sample, generator)
            cards = every_card(end)
            assert len(set(cards)) == len(cards)
            assert set(cards) <= set(view.ranker.dealt_from.cards)
    assert differed > 200


@each_game
def test_a_sample_fits_at_a_table_with_empty_seats_and_another_dealer(game):
    generator = Random(2)
    setup = viuda.deal(game, 3).setup.seated([4, 0, 2], 5)
    for _hand in range(10):
        for state in random_states(setup.deal(generator), generator):
            assert state.view(2).sample(generator).view(2) == state.view(2)


@each_game
def test_a_sample_depends_on_the_view_and_the_seed_alone(game):
    one, other = (
        viuda.deal(game, 2, seed=seed, cards=["As Ah 9d 7c 8c", "?? Kd"]) for seed in (1, 2)
    )
    assert one != other and one.view(0) == other.view(0)
    ends = [
        viuda.play_out(view.sample(seed=3), "easy", seed=1)
        for view in (one.view(0), other.view(0), pickle.loads(pickle.dumps(one.view(0))))
    ]
    assert ends[0] == ends[1] == ends[2]
    assert one.view(0).sample(seed=3) != one.view(0).sample(seed=4)


def test_cards_that_were_picked_up_stay_in_the_hand_and_any_unseen_card_is_as_likely():
    hands = ["2c 4d 6h 8s Tc", "3c 5d 7h 9s Jc", "2d 4h 6s 8c X1"]
    state = viuda.deal("viuda-negra", 3, cards=hands, widow="As Ah Ad Ks Kh", jokers=2)
    view = moves(state, "take", "swap 3c Tc", "swap 2d 2c", "swap Kh 3c").view(2)
    generator = Random(1)
    counts = Counter(card for _ in range(1000) for card in view.sample(generator).cards[0])
    assert counts.pop(viuda.parse_cards("3c")[0]) == 1000
    seen = viuda.parse_cards(f"{hands[0]} {hands[2]} 3c Kh")
    assert set(counts) == set(view.ranker.dealt_from.cards) - set(seen)
    # 41 degrees of freedom: one fair run in a thousand is above 75.
    fair = 4000 / len(counts)
    assert sum((count - fair) ** 2 / fair for count in counts.values()) < 75


def test_collected_up_cards_are_drawn_so_that_the_same_player_opened():
    hands = ["7s Ah Ad", "8s Kh Kd", "9s Qh Jd"]
    state = moves(viuda.deal("stud", 3, cards=hands), "cc", "cc", "cc", "cc", "cbr 2", "cc", "f")
    assert state.view(2).cards[0] == (None,) * 3
    for seed in range(5):
        showing = "".join(repr(card)[0] for card in state.view(2).sample(seed).cards[0][1:])
        assert showing in ("AA", "KK")


@pytest.mark.parametrize("file", ["stud", "widow", "house-rules"])
def test_a_sample_of_a_finished_record_has_its_result(file):
    records = viuda.read_records(Path(__file__).parents[1] / "cases" / f"{file}.phhs")
    ends = [end for end in map(viuda.Record.replay, records) if end.finished]
    assert ends
    for end in ends:
        sample = end.view().sample(seed=1)
        assert (sample.stacks, sample.result) == (end.stacks, end.result)


@each_game
def test_keys_are_equal_exactly_when_views_are(game):
    generator, views = Random(3), defaultdict(list)
    cards = ["As Ah 9d 7c 8c", "?? Kd Kh Qs"]
    for _hand in range(60):
        for state in random_states(viuda.deal(game, 2, seed=generator, cards=cards), generator):
            for seat in (None, 0):
                views[state.view(seat).key()].append(state.view(seat))
    assert all(view == alike[0] for alike in views.values() for view in alike)
    different = {replace(alike[0], result=None) for alike in views.values()}
    assert len(different) == len(views) > 100
    assert max(map(len, views.values())) >= 60


def test_a_key_knows_the_rules_and_the_way_here_but_not_how_a_hand_is_sorted():
    def key(hand, *played, **options):
        state = viuda.deal("la-viuda", 2, cards=[hand, "3c 5d 7h 9s Jc"], seed=1, **options)
        return moves(state, *played).view(0).key()

    hand = "2c 4d 6h 8s Tc"
    assert key(hand, "take") == key("Tc 8s 6h 4d 2c", "take")
    others = [
        key(hand, jokers=1),
        key(hand, rebuys=[]),
        key(hand, stacks=[3, 2]),
        key(hand, "pass"),
    ]
    assert len({key(hand), *others}) == 5
    there_and_back = ["take", "swap 3c 2c", "take", "take"]
    assert key(hand, *there_and_back) != key(hand, "take", "swap 3c 2c")
