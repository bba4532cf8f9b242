"""The compiled stud, played against the engine move for move."""

from random import Random

import numpy as np
import pytest

import viuda
from tests.random_play import random_deal, random_move
from viuda.bots import stud as bots
from viuda.bots.listed import at_random
from viuda.cards import CARDS, DECKS
from viuda.cards.arrays import lookup_table
from viuda.games.stud.rules import HELD_IN_ROUND
from viuda.kernels import chance
from viuda.kernels.stud import rules as stud
from viuda.kernels.stud.from_view import move_number, numbered_move, take_seat
from viuda.kernels.stud.simulation import (
    ORDERS,
    STYLES,
    deal_hand,
    new_room,
    play_hands,
    winning_chance,
)


class Streamed:
    """Gives a Python bot the same random numbers that a kernel would draw."""

    def __init__(self, stream):
        self.stream, self.population = stream, None

    def random(self):
        return chance.fraction(self.stream)

    def choice(self, moves):
        return moves[chance.below(self.stream, len(moves))]

    def sample(self, population, count):
        if population is not self.population:
            self.population, self.cards = population, np.array(population, np.int64)
            self.orders = iter(ORDERS[len(population)].T)
            for place in range(len(population)):
                chance.draw(self.stream, self.cards, place, len(population))
        return self.cards[next(self.orders)[:count]].tolist()


def expert(view, generator):
    player, hand, _stream = take_seat(view, 0)
    return numbered_move(player.move(hand, generator.stream))


BOTS = {"random": at_random, "expert": expert} | {
    name: getattr(bots, name) for name in ("caller", "raiser", "easy", "steady")
}


def with_cards_of(hand, state):
    """Deal the engine whatever cards are due, as the kernel's hand has them."""
    while state.cards_due:
        held = HELD_IN_ROUND[state.round - 1]
        seat = next(seat for seat in state.betting.live if len(state.cards[seat]) < held)
        cards = hand[stud.cards_at(seat) :][len(state.cards[seat]) : held]
        state = state.dealt(seat, tuple(CARDS[card] for card in cards))
    return state


def per_seat(hand, field):
    return tuple(hand[field : field + hand[stud.PLAYERS]])


def test_turns_prices_and_pots_are_the_engines_in_every_limit_with_short_stacks():
    generator, side_pots, odd_chips = Random(1), 0, 0
    for _hand in range(2500):
        setup = random_deal("stud", generator).setup
        hand, count = stud.new_hand(setup), setup.cards_needed
        # Few ranks make many ties.
        deck = DECKS[setup.ranker.deck][: generator.choice([count, 36])]
        hand[stud.CARDS : stud.CARDS + count] = generator.sample(deck, count)
        stud.next_turn(hand)
        state = with_cards_of(hand, setup.begin())
        while not state.finished:
            call, least, most, _barred = state.price
            assert (hand[stud.TO_ACT], hand[stud.ROUND] + 1) == (state.to_act, state.round)
            assert tuple(hand[stud.TO_CALL : stud.MAX_TO + 1]) == (call, least or 0, most or 0)
            assert per_seat(hand, stud.STACKS) == state.stacks
            move = state.legal(random_move(state, generator))
            stud.make_move(hand, move_number(move))
            state = with_cards_of(hand, state.play(move))
        assert hand[stud.TO_ACT] == stud.NOBODY
        stud.share_pots(lookup_table(setup.ranker), hand)
        assert per_seat(hand, stud.STACKS) == state.stacks
        side_pots += len(state.pots) > 1
        odd_chips += any(len(set(pot.shares)) > 1 for pot in state.pots)
    assert side_pots > 100
    assert odd_chips > 0


@pytest.mark.parametrize(
    ("names", "hands"),
    [
        (["random", "caller", "raiser", "easy"], 400),
        (["random", "easy", "steady", "steady"], 80),
        (list(STYLES), 60),
    ],
)
def test_a_bot_plays_the_same_hand_compiled_as_it_does_from_its_view(names, hands):
    generator = Random(2)
    for number in range(hands):
        setup = random_deal("stud", generator).setup
        seated = generator.choices(names, k=len(setup.order))
        seats = [(bot + number) % len(seated) for bot in range(len(seated))]
        room, stream = new_room(), chance.new_stream()
        deal_hand(stud.new_hand(setup), 7, number, room, stream)
        state, moves = with_cards_of(room[0], setup.begin()), 0
        while not state.finished:
            bot = BOTS[seated[seats.index(state.to_act)]]
            move = bot(state.view(state.to_act, recall=True), Streamed(stream))
            state, moves = with_cards_of(room[0], state.play(move)), moves + 1
        won, made = play_hands(setup, [STYLES[name] for name in seated], 7, number, 1)
        assert won[:, 0].tolist() == [state.stacks[seat] - setup.stacks[seat] for seat in seats]
        assert made == moves


@pytest.mark.parametrize("players", [2, 5])
def test_one_shuffle_gives_steady_as_good_an_estimate_as_a_hundred_do(players):
    state = viuda.deal("stud", players, seed=1)
    view, generator = state.view(state.to_act), Random(1)
    _expert, hand, stream = take_seat(view, 1)
    table, room = lookup_table(view.ranker), new_room()
    once = np.array([winning_chance(table, hand, room, stream) for _time in range(2000)])
    anew = np.mean([bots.winning_chance(view, generator) for _time in range(60)])
    error = (anew * (1 - anew) / bots.SAMPLES) ** 0.5
    assert once.mean() == pytest.approx(anew, abs=3 * error / 60**0.5)
    assert once.std() < 1.1 * error


@pytest.mark.parametrize("last", ["raiser", "expert"])
def test_a_hand_is_the_same_whichever_batch_it_falls_in(last):
    setup = viuda.deal("stud", 3, limit="pot-limit", stacks=[9, 40, 25]).setup
    styles = [STYLES[name] for name in ("random", "steady", last)]
    whole, moves = play_hands(setup, styles, 3, 0, 20)
    parts = [play_hands(setup, styles, 3, first, count) for first, count in ((0, 7), (7, 13))]
    assert (np.hstack([won for won, _moves in parts]) == whole).all()
    assert sum(made for _won, made in parts) == moves
    assert whole.any()
    assert not whole.sum(axis=0).any()


def test_a_rotation_of_the_bots_gets_the_same_cards_and_the_next_gets_others():
    fresh, room = stud.new_hand(viuda.deal("stud", 5).setup), new_room()
    dealt = []
    for number in range(6):
        deal_hand(fresh, 1, number, room, chance.new_stream())
        dealt.append(tuple(room[0, stud.CARDS :]))
    assert len(set(dealt[:5])) == 1
    assert dealt[5] != dealt[0]
    assert len(set(dealt[5]) & set(DECKS[36])) == 25
