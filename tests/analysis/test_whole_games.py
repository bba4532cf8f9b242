"""Simulating whole games, to see who wins them."""

from dataclasses import replace

import pytest

from viuda import BotError, IllegalError, MalformedError, simulate
from viuda.analysis.simulation import plan, running


def test_steady_wins_most_games_against_weaker_bots_and_each_game_has_one_winner():
    run = simulate("viuda-negra", ["random", "steady", "easy"], games=30, seed=1, chips=2)
    assert (run.measure, run.games) == ("win_rate", 30)
    assert run.bots[1].score > 0.5 and 0 < run.bots[1].ci < 0.2
    assert sum(bot.score for bot in run.bots) == pytest.approx(1)


def test_the_winners_are_those_of_the_hands_that_were_saved():
    hands = []
    run = simulate("la-viuda", ["easy", "steady"], games=12, seed=2, chips=1, save=hands.append)
    ends = [(hand.names, hand.replay().stacks) for hand in hands]
    winners = [names[not stacks[0]] for names, stacks in ends if not all(stacks)]
    assert (run.deals, len(winners)) == (len(hands), 12)
    assert run.bots[1].score == pytest.approx(winners.count("steady") / 12)


def test_one_seed_gives_one_result_on_any_number_of_threads():
    one, three = (
        simulate("stud", ["easy", "raiser"], games=6, seed=1, stack=20, threads=threads)
        for threads in (1, 3)
    )
    assert replace(one, seconds=0) == replace(three, seconds=0)


def test_a_game_that_would_never_end_is_cut_short_and_level_players_share_it(monkeypatch):
    monkeypatch.setattr(plan, "MOST_HANDS", 4)
    run = simulate("stud", [lambda view: "f"] * 2, games=3, seed=1)
    assert (run.deals, [bot.score for bot in run.bots]) == (12, [0.5, 0.5])


def test_games_with_more_hands_than_a_file_holds_are_stopped(monkeypatch, tmp_path):
    monkeypatch.setattr(running, "MOST_IN_A_FILE", 5)
    with pytest.raises(MalformedError, match="at most 5 deals"):
        simulate("la-viuda", ["easy"] * 3, games=4, seed=1, save=tmp_path / "games.phhs")


@pytest.mark.parametrize(
    ("bots", "given", "error", "why"),
    [
        (["easy"] * 2, {}, MalformedError, "deals or of games"),
        (["easy"] * 2, {"deals": 1, "games": 1}, MalformedError, "not both"),
        (["easy"] * 2, {"games": 0}, MalformedError, "games must be"),
        (["easy"] * 2, {"games": 1, "open_ended": True}, IllegalError, "no end"),
        (["easy", lambda view: "fly"], {"games": 1}, BotError, 'played "fly"'),
    ],
)
def test_games_that_cannot_be_played_are_refused(bots, given, error, why):
    with pytest.raises(error, match=why):
        simulate("stud", bots, seed=1, **given)
