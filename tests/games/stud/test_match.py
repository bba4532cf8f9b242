from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

import viuda


def folded_round(match):
    while not match.state.finished:
        match = match.play(match.state.idle_move)
    return match


def after_a_hand(players, **options):
    """A match whose first hand, with the last seat on the button, went to the big blind."""
    starts = (viuda.start_match("stud", players, seed=seed, **options) for seed in range(99))
    return folded_round(next(at for at in starts if at.state.setup.dealer == players - 1))


def posts(match):
    """The button, the small blind and the big blind."""
    blinds = [event.seat for event in match.state.events if event.kind.endswith("_blind")]
    return match.state.setup.dealer, *blinds


def test_the_button_moves_left_and_the_blinds_follow():
    match = after_a_hand(4)
    assert (posts(match), posts(match.next_hand())) == ((3, 0, 1), (0, 1, 2))


def test_the_button_skips_a_player_without_chips():
    assert posts(after_a_hand(4).retire(0).next_hand()) == (1, 2, 3)


def test_with_two_players_the_button_posts_the_small_blind_and_they_take_turns():
    match = after_a_hand(2)
    assert (posts(match), posts(match.next_hand())) == ((1, 1, 0), (0, 0, 1))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_going_down_to_two_players_nobody_posts_the_big_blind_twice_running(players):
    match = after_a_hand(players)
    for stacks in product([0, 50], repeat=players):
        if sum(stacks) == 100:
            button, small, big = posts(replace(match, stacks=stacks).next_hand())
            assert button == small != big != posts(match)[2]


def test_the_deck_changes_when_the_fifth_player_goes_and_comes():
    match = after_a_hand(5, open_ended=True)
    without = match.next_hand(away=[2])
    again = folded_round(without).next_hand()
    assert [at.state.view().deck for at in (match, without, again)] == [36, 32, 36]


def blinds_over(hands, **options):
    match, blinds = viuda.start_match("stud", 3, seed=1, **options), []
    for _hand in range(hands):
        blinds.append(match.state.view().blinds)
        match = folded_round(match).next_hand()
    return blinds


def test_the_blinds_stay_unless_a_house_rule_doubles_them():
    assert blinds_over(5) == [(1, 2)] * 5
    assert blinds_over(5, blinds_double=2) == [(1, 2), (1, 2), (2, 4), (2, 4), (4, 8)]


def test_the_blinds_stop_rising_once_they_cover_every_stack():
    match = replace(after_a_hand(2, blinds=[8, 16], blinds_double=1), stacks=(16, 9))
    assert match.next_hand().state.view().blinds == (8, 16)


def test_the_small_blind_is_not_above_the_big():
    with pytest.raises(viuda.MalformedError, match="above the big blind"):
        viuda.start_match("stud", blinds=[2, 1])


def test_a_game_ends_when_one_player_has_all_the_chips():
    match = replace(after_a_hand(3), stacks=(0, 300, 0))
    assert (match.finished, match.winners, match.worth(1)) == (True, (1,), 3)


def test_an_open_ended_game_waits_for_a_second_player_with_chips():
    match = replace(after_a_hand(2, open_ended=True), stacks=(200, 0))
    assert (match.finished, match.can_deal()) == (False, False)
    with pytest.raises(viuda.IllegalError, match="two players"):
        match.next_hand()
    assert match.buy_in(1).stakes == (1, 2) and match.buy_in(1).can_deal()


def test_a_latecomer_buys_in_and_is_dealt_the_next_hand():
    match = after_a_hand(2, open_ended=True, stack=40).buy_in(3).next_hand()
    assert (match.state.setup.stacks, match.stakes) == ((41, 39, 0, 40), (1, 1, 0, 1))


def test_no_sixth_player_buys_in():
    with pytest.raises(viuda.IllegalError, match="no more stakes"):
        after_a_hand(5, open_ended=True).buy_in(5)


def test_a_player_who_sits_out_keeps_their_chips():
    match = folded_round(after_a_hand(3, open_ended=True).next_hand(away=[1]))
    assert (match.state.cards[1], match.stacks[1]) == ((), 101)


def test_in_an_open_ended_game_chips_are_worth_what_they_cost():
    match = after_a_hand(3, open_ended=True)
    assert match.worth(1) == Fraction(101, 100)
    assert match.retire(1).worth(0) == match.worth(0) == Fraction(99, 100)


def test_an_open_ended_game_is_won_by_profit_and_not_by_rebuying():
    assert after_a_hand(3, open_ended=True).buy_in(0).call_last_deal().winners == (1,)


def test_chips_in_the_pot_still_count_for_their_owner_until_the_hand_ends():
    assert viuda.start_match("stud", 3, seed=1).play("cbr 4").worth(0) == 1


def test_nobody_joins_leaves_or_deals_during_a_hand():
    match = viuda.start_match("stud", 2, seed=1, open_ended=True)
    for step in (match.next_hand, lambda: match.buy_in(2), lambda: match.retire(0)):
        with pytest.raises(viuda.IllegalError, match="still being played"):
            step()


@pytest.mark.parametrize("seat", [3, -1])
def test_nobody_retires_from_a_seat_that_is_not_there(seat):
    with pytest.raises(viuda.MalformedError, match="There is no seat"):
        after_a_hand(3).retire(seat)
