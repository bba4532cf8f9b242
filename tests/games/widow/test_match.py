from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import viuda
from tests.table import moves, widow
from viuda.games.widow.match import draw_for_dealer

HANDS = "As Ah 9d 5c 2s", "Ks Kh 9c 5d 2h", "Qs Jh 9h 5s 2d"


class Drawing(Random):
    """Draws these cards, a round at a time."""

    def lay(self, *rounds):
        self.rounds = iter(rounds)
        return self

    def sample(self, _deck, _count):
        return viuda.parse_cards(next(self.rounds))


def at_showdown(stacks, hands=HANDS, **options):
    """A match of Viuda negra whose deal, by seat 2, has just been shown."""
    state = widow("viuda-negra", *hands, widow="3c 4d 6h 8s Tc", stacks=stacks, **options)
    match = replace(viuda.start_match("viuda-negra", 3, seed=1), state=state, stacks=state.stacks)
    return moves(match, "knock", "knock", "knock")


def test_the_lowest_card_deals_and_the_ace_is_highest():
    assert draw_for_dealer(3, Drawing().lay("Ac 3s Kd"))[0] == 1


def test_only_those_who_tie_for_lowest_draw_again_whatever_their_suits():
    dealer, draws = draw_for_dealer(3, Drawing().lay("2c 9s 2s", "Kd 5h"))
    assert (dealer, [draw.seat for draw in draws]) == (2, [0, 1, 2, 0, 2])


def test_la_viuda_draws_for_the_dealer_once_per_game():
    match = viuda.start_match("la-viuda", 4, seed=1)
    lowest = min(match.prelude[:4], key=lambda draw: draw.cards[0].rank)
    assert match.state.setup.dealer == lowest.seat
    assert [event.kind for event in moves(match, *["pass"] * 4).next_hand().prelude] == ["hand"]


@pytest.mark.parametrize("game", ["viuda-negra", "la-viuda", "stud"])
def test_any_seat_may_deal_first(game):
    dealers = Counter(viuda.start_match(game, 3, seed=n).state.setup.dealer for n in range(300))
    assert min(dealers[seat] for seat in range(3)) > 70


def test_a_stake_buys_three_chips_or_from_one_to_ten_by_house_rule():
    assert viuda.start_match("viuda-negra", 2).stacks == (3, 3)
    assert viuda.start_match("la-viuda", 2, chips=10).stacks == (10, 10)
    with pytest.raises(viuda.MalformedError, match="from 1 to 10"):
        viuda.start_match("la-viuda", 2, chips=11)


def test_the_deal_passes_on_and_the_centre_names_the_next_wild():
    view = at_showdown([3, 3, 3]).next_hand().state.view()
    assert (view.dealer, view.to_act, view.centre, view.wild) == (0, 1, 1, "A")


def test_the_deal_skips_a_player_who_is_out():
    match = at_showdown([1, 3, 3], HANDS[::-1]).play("leave").next_hand()
    assert (match.state.setup.order, match.state.cards[0]) == ((2, 1), ())


def test_a_rebuy_adds_a_stake_and_leaves_the_smaller_offer():
    match = at_showdown([3, 3, 1]).play("rebuy")
    assert (match.stacks, match.stakes) == ((3, 3, 2), (1, 1, 2))
    assert match.next_hand().state.rebuys == (1,)


def test_a_declined_rebuy_costs_nothing_and_stands_for_a_later_deal():
    match = at_showdown([3, 3, 1]).play("leave")
    assert (match.stakes, match.next_hand().state.rebuys) == ((1, 1, 1), (2, 1))


def test_the_last_player_with_chips_wins_the_whole_pot():
    tied = HANDS[0], "Qd Jc 9c 5d 2h", HANDS[2]
    match = at_showdown([1, 1, 1], tied).play("leave")
    assert not match.finished
    match = match.play("leave")
    assert (match.finished, match.winners, match.worth(0)) == (True, (0,), 3)
    with pytest.raises(viuda.IllegalError, match="game is over"):
        match.next_hand()


def test_after_a_last_deal_the_pot_is_shared_by_chips_held():
    match = at_showdown([3, 3, 2]).call_last_deal()
    assert (match.finished, match.winners) == (True, (0, 1))
    assert list(map(match.worth, range(3))) == [Fraction(9, 7), Fraction(9, 7), Fraction(3, 7)]


def test_a_last_deal_is_played_to_its_end():
    match = viuda.start_match("viuda-negra", 2, seed=1).call_last_deal()
    assert (match.finished, match.winners) == (False, ())
    assert moves(match, "knock", "knock").finished


def test_a_player_who_retires_leaves_their_stake_in_the_pot():
    match = at_showdown([3, 3, 3]).retire(0)
    assert (match.worth(0), match.worth(1) + match.worth(2)) == (0, 3)


def test_a_widow_game_takes_no_latecomers():
    with pytest.raises(viuda.IllegalError, match="no more stakes"):
        at_showdown([3, 3, 3]).buy_in(3)
