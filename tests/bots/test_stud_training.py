from benchmarks.stud.panel import match
from benchmarks.stud.subject import Subject, setup_for
from tools.stud_training.learning import Part, first_weights, train


def trained(steps, seed):
    weights = first_weights(1)
    train(weights, Part(("limit",), (2,), steps, last_heat=0.01), seed)
    return weights


def test_a_little_self_play_beats_none():
    setup = setup_for(2, "limit")
    learnt, untaught = Subject(setup, trained(100, 1)), Subject(setup, first_weights(1))
    won, interval = match(setup, learnt.move, untaught.move, 300, seed=1)
    assert won > interval


def test_a_seed_gives_one_strategy():
    assert (trained(5, 1) == trained(5, 1)).all()
    assert (trained(5, 1) != trained(5, 2)).any()
