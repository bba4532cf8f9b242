from dataclasses import replace

import pytest

import viuda
from tests.table import moves, widow

HIGH, MIDDLE, LOW = "As Ah 9d 7c 4c", "Ks Kh 9c 7d 4d", "Qs Jh 9h 5d 2c"


def la_viuda(*hands, stacks):
    """A match in which each has paid one stake, as the last seat deals these hands."""
    match = viuda.start_match("la-viuda", len(hands), seed=1)
    state = widow("la-viuda", *hands, widow="2d 3d 6s 8s Ts", stacks=stacks)
    return replace(match, state=state, stacks=tuple(stacks))


def worths(match):
    return [match.worth(seat) for seat in range(len(match.stacks))]


def test_the_only_player_who_stayed_takes_the_pot_even_with_the_lower_hand():
    match = moves(la_viuda(LOW, HIGH, stacks=[1, 1]).forfeit(1), "pass", "pass")
    assert match.offer_is_moot
    match = match.play("leave")
    assert (match.finished, match.winners, worths(match)) == (True, (0,), [2, 0])


def test_a_forfeit_in_the_last_deal_counts_as_in_any_other():
    match = la_viuda(HIGH, MIDDLE, LOW, stacks=[3, 2, 2]).call_last_deal().forfeit(0)
    assert worths(moves(match, "pass", "pass", "pass")) == [0, 2, 1]


def test_those_who_stayed_and_went_out_together_share_by_the_chips_they_began_with():
    match = la_viuda(HIGH, LOW, "Qd Jc 9s 5c 2h", stacks=[3, 1, 1]).forfeit(0)
    match = moves(match, "pass", "pass", "pass")
    assert not match.offer_is_moot
    match = moves(match, "leave", "leave")
    assert (match.winners, worths(match)) == ((1, 2), [0, 1.5, 1.5])


def test_if_nobody_with_chips_stayed_everyone_gets_their_stakes_back():
    match = moves(la_viuda(LOW, HIGH, stacks=[2, 2]).forfeit(0).forfeit(1), "pass", "pass")
    assert (match.finished, match.winners, worths(match)) == (True, (), [1, 1])


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_there_is_worth_nothing_and_says_so(seat):
    with pytest.raises(viuda.MalformedError, match="There is no seat"):
        viuda.start_match("stud", 2, seed=1).worth(seat)


@pytest.mark.parametrize("game", viuda.games.GAMES)
def test_a_match_can_start_with_empty_seats_between_its_players(game):
    close = viuda.start_match(game, 3, seed=2)
    apart = close.seated([0, 2, 4], 5)
    assert apart.stakes == (1, 0, 1, 0, 1)
    assert (apart.stacks[::2], apart.state.cards[::2]) == (close.stacks, close.state.cards)
    assert [event.seat for event in apart.prelude] == [2 * event.seat for event in close.prelude]
