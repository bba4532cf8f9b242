from random import Random

import pytest

from viuda.errors import IllegalError
from viuda.games import GAMES, Match
from viuda.games.options import read_options
from viuda.games.score import Answered, BoughtIn, Counted, Dealer, LastDeal, Left, Paid, Score


def opened(game="viuda-negra", players=3, dealer=0, **options):
    options = read_options(GAMES[game].options, options)
    stacks = (GAMES[game].chips_for_a_stake(options),) * players
    return Score.opened(GAMES[game], stacks, options, dealer)


def after(score, *entries):
    for entry in entries:
        score = score.enter(entry)
    return score


def refusal(score, entry):
    with pytest.raises(IllegalError) as refused:
        score.enter(entry)
    return refused.value


def position(match):
    state = match.state
    deal = state.setup.dealer, state.setup.wild, state.centre, state.rebuys, state.to_act
    return match.number, match.stacks, match.stakes, match.winners, deal


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("viuda-negra", {}),
        ("viuda-negra", {"chips": 5, "rebuys": [3, 1, 1], "rebuy_stakes": 2, "jokers": 2}),
        ("la-viuda", {"all_but_best_pay": True, "rebuy_stakes": 0, "clockwise": True}),
        ("la-viuda", {"chips": 1, "rebuys": [], "wilds": True}),
    ],
)
@pytest.mark.parametrize("players", [2, 5, 9])
def test_a_score_that_is_told_who_lost_follows_a_dealt_game_to_its_winner(game, options, players):
    chance = Random(players)
    match = Match.start(GAMES[game], players, options, chance)
    score = opened(game, players, match.state.setup.dealer, **options)
    while not match.finished:
        before = score
        if match.state.stake_due:
            move = chance.choice(match.state.legal_moves)
            match, score = match.play(move), score.enter(Answered(match.state.to_act, move))
        else:
            while not match.state.result:
                match = match.play(match.state.idle_move)
            score = score.enter(Paid(match.state.result.losers))
        assert score.undone == before
        if match.can_deal():
            match = match.next_hand()
        if match.state.stake_due or match.finished:
            assert position(score) == position(match)
        else:
            assert score.state.setup == match.state.setup
    assert score.finished


def test_when_all_tie_nobody_pays_and_the_deal_passes():
    score = opened().enter(Paid(()))
    assert (score.stacks, score.state.centre, score.state.setup.dealer) == ((3, 3, 3), 0, 1)


def test_not_all_can_lose_nor_somebody_who_is_out():
    score = opened(chips=1, rebuys=[]).enter(Paid((1,)))
    assert refusal(score, Paid((0, 2))).code == "all_lost"
    assert refusal(score, Paid((1,))).code == "not_in_deal"


def test_those_who_go_out_together_are_asked_from_the_dealers_right():
    score = opened(dealer=1, chips=1).enter(Paid((0, 2)))
    assert score.state.to_act == 2
    assert refusal(score, Paid((1,))).code == "rebuy_due"
    score = after(score, Answered(2, "leave"), Answered(0, "rebuy"))
    assert (score.stacks, score.stakes, score.rebought) == ((2, 1, 0), (2, 1, 1), (1, 0, 0))


def test_the_deal_goes_on_from_a_dealer_whom_the_players_chose():
    assert after(opened(), Dealer(2), Paid((1,))).state.setup.dealer == 0


def test_the_last_deal_is_played_unless_the_game_is_ended_now():
    score = opened().enter(Paid((0,)))
    assert not score.enter(LastDeal(now=False)).finished
    assert after(score, LastDeal(now=False), Paid((1,))).winners == (2,)
    assert score.enter(LastDeal(now=True)).winners == (1, 2)


def test_a_dealer_who_leaves_passes_the_deal_and_stays_out_after_an_undo():
    score = after(opened(), Paid((2,)), Left(1))
    assert (score.stacks, score.state.setup.dealer, score.number) == ((3, 0, 2), 2, 2)
    assert score.undone.stacks == (3, 0, 3)
    assert score.undone.undone is None


def test_the_only_one_who_stays_wins_and_no_undo_brings_the_leaver_back():
    score = after(opened(players=2), Paid((0,)), Left(1))
    assert (score.winners, score.worth(0), score.undone) == ((0,), 2, None)


def test_the_only_one_who_stays_is_offered_no_rebuy():
    score = after(opened(players=2, chips=1), Paid((0,)), Left(1))
    assert (score.winners, score.stakes) == ((0,), (1, 1))


def test_stud_is_won_by_the_best_net_result():
    score = after(opened("stud", 2), BoughtIn(0), BoughtIn(2), Counted((210, 150, 40)))
    assert (score.winners, score.stakes, score.rebought) == ((1,), (2, 1, 1), (1, 0, 0))


@pytest.mark.parametrize(
    ("chips", "words"),
    [((150, 45), "5 too few"), ((150, 57), "7 too many"), ((201, None), "1 too many")],
)
def test_counts_that_do_not_add_up_are_refused_with_the_difference(chips, words):
    assert words in str(refusal(opened("stud", 2), Counted(chips)))


def test_a_count_made_early_waits_for_the_rest_and_is_kept_if_that_player_buys_again():
    score = opened("stud").enter(Counted((130, 0, None)))
    assert not score.finished
    score = score.enter(BoughtIn(0))
    assert (score.counted, score.kept) == ((None, 0, None), (130, 0, 0))


def test_a_stored_score_opens_without_the_entries_that_the_rules_refuse():
    score = opened().replayed([Paid((0,)), Answered(0, "rebuy"), Paid((0, 1, 2)), Paid((1,))])
    assert score.stacks == (2, 2, 3)
