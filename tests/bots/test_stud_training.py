import numpy as np

from benchmarks.stud.panel import match
from benchmarks.stud.subject import Subject, setup_for
from tools.stud_training.learning import Part, first_weights, train
from tools.stud_training.search import RANKS, new_search
from tools.stud_training.showdown import add_worth
from viuda.cards.arrays import lookup_table
from viuda.kernels.chance import new_stream
from viuda.kernels.stud import rules
from viuda.kernels.stud.simulation import RANDOM, chosen_move, deal_hand, new_room


def trained(steps, seed):
    weights = first_weights(1)
    train(weights, Part(("limit",), (2,), steps, last_heat=0.01), seed)
    return weights


def test_a_little_self_play_beats_none():
    setup = setup_for(2, "limit")
    learnt, untaught = Subject(setup, trained(250, 1)), Subject(setup, first_weights(1))
    won, interval = match(setup, learnt.move, untaught.move, 600, seed=1)
    assert won > interval


def test_a_seed_gives_one_strategy():
    assert (trained(5, 1) == trained(5, 1)).all()
    assert (trained(5, 1) != trained(5, 2)).any()


def test_self_play_scores_a_finished_hand_as_the_rules_pay_it_side_pots_and_all():
    setup = setup_for(4, "no-limit", 20, uneven=True)
    table, search, room, stream = lookup_table(setup.ranker), new_search(), new_room(), new_stream()
    hand, side_pots = room[0], 0
    for number in range(100):
        deal_hand(rules.new_hand(setup), 1, 4 * number, room, stream)
        while hand[rules.TO_ACT] != rules.NOBODY:
            rules.make_move(hand, chosen_move(table, hand, RANDOM, room, stream))
        strengths = np.array([rules.strength_of(table, hand, seat) for seat in range(4)])
        if len(set(strengths)) < 4:
            continue
        paid, worths = hand.copy(), np.zeros((4, RANKS))
        rules.share_pots(table, paid)
        for you in range(4):
            search.meets[:], search.loses[:4] = 1, (strengths <= strengths[you])[:, None]
            add_worth(search, hand, you, worths[you])
        won = (paid - hand)[rules.STACKS :][:4]
        assert worths[:, 0].tolist() == paid[rules.STACKS :][:4].tolist()
        side_pots += np.count_nonzero(won) > 1
    assert side_pots > 5
