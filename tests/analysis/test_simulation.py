import random
import sys
from dataclasses import replace
from statistics import fmean, stdev

import numpy as np
import pytest
from distributed import LocalCluster

from viuda.analysis import simulate
from viuda.analysis.simulation import parallel
from viuda.analysis.simulation.tally import Tally
from viuda.bots import make_bot
from viuda.bots.loading import BotError
from viuda.errors import MalformedError, MissingExtraError, ViudaError
from viuda.records import parse_records

CONTESTS = [
    ("viuda-negra", ["steady", "easy", "random"], 70_001),
    ("la-viuda", ["expert", "easy"], 23),
    ("stud", ["caller", "random", "raiser"], 100),
]


def outcome(*arguments, **options):
    return replace(simulate(*arguments, **options), seconds=0)


def whim(view):
    return random.choice(view.legal_moves)


@pytest.mark.parametrize(("game", "bots", "deals"), CONTESTS)
def test_one_seed_gives_one_result_on_any_number_of_threads(game, bots, deals):
    alone = outcome(game, bots, deals, seed=1, threads=1)
    assert alone == outcome(game, bots, deals, seed=1, threads=3)
    assert alone.moves_per_deal != outcome(game, bots, deals, seed=2).moves_per_deal
    assert (alone.deals, [bot.name for bot in alone.bots]) == (deals, bots)


def test_a_run_with_no_seed_names_the_one_that_repeats_it():
    first = outcome("la-viuda", ["easy", "steady"], 1000)
    assert first == outcome("la-viuda", ["easy", "steady"], 1000, seed=first.seed)


def test_the_seed_also_repeats_a_bot_that_calls_random_and_leaves_that_generator_as_it_was():
    before = random.getstate()
    first = outcome("viuda-negra", [whim, "easy"], 60, seed=1)
    assert random.getstate() == before
    random.random()
    assert first == outcome("viuda-negra", [whim, "easy"], 60, seed=1, threads=2)


def test_the_engine_and_the_kernel_measure_the_same_thing():
    steady = make_bot("steady", "la-viuda")
    slow = simulate("la-viuda", [steady, "easy", "random"], 900, seed=1, wild="2")
    fast = simulate("la-viuda", ["steady", "easy", "random"], 100_000, seed=1, wild="2")
    for one, other in zip(slow.bots, fast.bots, strict=True):
        assert abs(one.score - other.score) < 1.5 * one.ci


def test_bots_rotate_through_the_seats_and_only_stud_deals_the_same_cards_again():
    def first_views(game):
        views = []

        def watcher(view):
            views.append(view)
            return "knock" if game == "viuda-negra" else "f"

        simulate(game, [watcher, "steady"] if game == "viuda-negra" else [watcher] * 2, 4, seed=1)
        return views

    widow = first_views("viuda-negra")
    assert [view.you for view in widow] == [0, 1, 0, 1]
    assert len({view.hand for view in widow}) == 4
    first, again, second, _again = first_views("stud")
    assert first.cards == again.cards != second.cards
    assert sum(first.stacks) + first.pot == 2 * 100 * first.blinds[1]


def test_duplicate_stud_takes_the_luck_out_of_equal_play():
    callers = simulate("stud", ["caller"] * 3, 60, seed=1)
    assert [(bot.score, bot.ci) for bot in callers.bots] == [(0, 0)] * 3


def test_a_bot_that_always_folds_loses_75_big_blinds_in_100_hands():
    def timid(view):
        return "f" if view.call else "cc"

    def bold(view):
        return f"cbr {view.min_to}"

    result = simulate("stud", [timid, bold], 10, seed=1, blinds=[5, 10])
    # It loses the small blind in one hand of two, and the big blind in the other.
    assert [bot.score for bot in result.bots] == [-75, 75]


def test_the_interval_is_over_groups_however_they_are_batched():
    scores = np.random.default_rng(1).integers(-50, 50, (1, 90))
    tally = Tally() + Tally.of(scores[:, :30], 0, 3) + Tally.of(scores[:, 30:], 0, 3)
    means = scores.reshape(30, 3).mean(axis=1).tolist()
    assert tally.mean(0) == pytest.approx(fmean(means))
    assert tally.interval(0) == pytest.approx(1.96 * stdev(means) / 30**0.5, rel=1e-4)
    assert Tally.of(np.full((1, 10), 7), 0, 3).interval(0) == 0
    assert Tally.of(scores[:, :3], 0, 3).interval(0) is None


def test_a_run_of_any_length_starts_at_once_and_can_be_stopped():
    def stop(done):
        raise KeyboardInterrupt(done)

    with pytest.raises(KeyboardInterrupt, match="20000"):
        simulate("viuda-negra", ["steady"] * 2, 10**15, threads=2, progress=stop)


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        (lambda view: view.no_such_thing, r"raised AttributeError.*test_simulation.py:\d+"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: "rebuy", 'played "rebuy"'),
        (lambda view: None, 'played "None"'),
    ],
)
def test_a_bot_that_fails_is_reported_with_the_hand_up_to_its_turn(bot, why):
    with pytest.raises(BotError, match=why) as fault:
        simulate("viuda-negra", ["steady", bot], 5, seed=1)
    (record,) = parse_records(fault.value.record)
    assert record.names[record.replay().to_act] == "<lambda>"


@pytest.mark.parametrize(
    ("arguments", "options", "why"),
    [
        (("bridge", ["steady"] * 2, 1), {}, "no game"),
        (("stud", ["steady"] * 6, 1), {}, "2 to 5 players"),
        (("la-viuda", ["steady", "caller"], 1), {}, 'no bot "caller"'),
        (("la-viuda", ["steady", 7], 1), {}, "a name or a function"),
        (("la-viuda", ["steady"] * 2, 0), {}, "deals must be"),
        (("la-viuda", ["steady"] * 2, 1), {"threads": 0}, "threads must be"),
        (("la-viuda", ["steady"] * 2, 1), {"seed": 2**64}, "seed must be"),
        (("la-viuda", ["steady"] * 2, 1), {"limit": "limit"}, 'no house rule "limit"'),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused(arguments, options, why):
    with pytest.raises(MalformedError, match=why):
        simulate(*arguments, **options)


def test_a_cluster_gives_the_same_result_and_needs_no_copy_of_a_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "CLUSTER_PATIENCE", 120)
    (tmp_path / "mine.py").write_text(
        "def play(view):\n    return view.legal_moves[view.hand[0] % len(view.legal_moves)]\n"
        "def broken(view):\n    return 'fly'\n"
    )
    mine = ("stud", [f"{tmp_path / 'mine.py'}:play", "caller"], 50)
    with LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    ) as cluster:
        address = cluster.scheduler_address
        for contest in (*CONTESTS[:2], mine):
            assert outcome(*contest, seed=1, cluster=address) == outcome(*contest, seed=1)
        far, near = [], []
        simulate(*mine, seed=1, cluster=address, save=far.append)
        simulate(*mine, seed=1, save=near.append)
        assert far == near != []
        with pytest.raises(BotError, match='played "fly"') as fault:
            simulate("stud", [f"{tmp_path / 'mine.py'}:broken", "caller"], 50, cluster=address)
        assert "variant" in fault.value.record

        monkeypatch.setattr(parallel, "CLUSTER_PATIENCE", 0.5)
        cluster.scale(0)
        cluster.sync(cluster._correct_state)
        with pytest.raises(ViudaError, match="needs a scheduler, and workers"):
            simulate(*CONTESTS[0], cluster=address)


def test_without_dask_a_cluster_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MissingExtraError, match=r'pip install "\.\[dask\]"'):
        simulate(*CONTESTS[0], cluster="tcp://127.0.0.1:1")


def test_hands_in_which_the_blinds_leave_no_decision_are_dealt_out():
    run = simulate("stud", [whim, "steady"], 4, stack=1)
    assert (run.deals, run.moves_per_deal) == (4, 0)
