"""Plain players who each press on one weakness, and matches between them and an expert."""

from collections import Counter

import numpy as np

from viuda.analysis.simulation.tally import NINETY_FIVE
from viuda.cards.arrays import lookup_table
from viuda.compiling import kernel
from viuda.kernels.chance import draw, kernel_seed, new_stream
from viuda.kernels.stud.rules import (
    CALL,
    FOLD,
    FOLDED_IN,
    LAST_ROUND,
    LIVE,
    LOWEST_CARD,
    MAX_TO,
    MIN_TO,
    NOBODY,
    PLAYERS,
    RAISES,
    ROUND,
    STACKS,
    TO_ACT,
    TO_CALL,
    cards_at,
    copy_hand,
    make_move,
    new_hand,
    raise_to,
    share_pots,
)
from viuda.kernels.stud.simulation import STYLES, chosen_move, deal_hand, new_room

RUN_OUTS = 40


def _groups(cards):
    counts = Counter(card >> 2 for card in cards)
    return sorted(((count, rank) for rank, count in counts.items()), reverse=True)


def _own(hand):
    return _groups(hand[cards_at(hand[TO_ACT]) :][: hand[ROUND] + 2].tolist())


def _behind(hand):
    """Whether another's up-cards alone beat the hand, by groups and kickers."""
    own, ups = _own(hand), min(hand[ROUND] + 1, 3)
    others = (s for s in range(hand[PLAYERS]) if s != hand[TO_ACT] and hand[LIVE] >> s & 1)
    return any(_groups(hand[cards_at(seat) + 1 :][:ups].tolist()) > own for seat in others)


def _raise(hand, pots):
    return raise_to(hand, pots) if hand[MIN_TO] else CALL


def _betting(pots):
    def player(hand, moves, stream):
        if hand[TO_CALL]:
            return FOLD if _behind(hand) else CALL
        return _raise(hand, pots)

    return player


def _betting_little_into_much(hand, moves, stream):
    """Swells the pot in the first round, and then tries to take it with the least bets."""
    if hand[ROUND] == 0:
        return _raise(hand, 3.0) if hand[RAISES] < 2 else CALL
    return _betting(0.0)(hand, moves, stream)


def _raising_every_bet(hand, moves, stream):
    return _raise(hand, 1.0) if hand[RAISES + hand[ROUND]] else CALL


def _waiting_for_a_pair(hand, moves, stream):
    if _own(hand)[0][0] > 1 and not _behind(hand):
        return int(hand[MAX_TO]) or CALL
    return FOLD if hand[TO_CALL] else CALL


def panel(setup):
    """Each is called as a subject's `move` is. In limit every size of bet is the same."""
    table, room = lookup_table(setup.ranker), new_room()

    def listed(name):
        return lambda hand, moves, stream: chosen_move(table, hand, STYLES[name], room, stream)

    sized = {
        "bet the least when checked to": _betting(0.0),
        "tiny bets into a large pot": _betting_little_into_much,
        "overbet": _betting(3.0),
    }
    return {
        "bet when checked to": _betting(0.7),
        **({} if setup.limit == "limit" else sized),
        "raise every bet": _raising_every_bet,
        "wait for a pair": _waiting_for_a_pair,
        **{name: listed(name) for name in ("raiser", "caller", "steady", "easy")},
    }


@kernel
def _mean_stack(table, hand, round, seat, copy, deck, stream):
    """A seat's last stack, averaged over other cards for the rounds that had no betting."""
    dealt = size = total = 0
    for each in range(hand[PLAYERS]):
        for place in range(2 + (round if hand[LIVE] >> each & 1 else hand[FOLDED_IN + each])):
            dealt |= 1 << hand[cards_at(each) + place]
    for card in range(hand[LOWEST_CARD], 52):
        deck[size] = card
        size += 1 - (dealt >> card & 1)
    run_outs = RUN_OUTS if round < LAST_ROUND and hand[LIVE] & hand[LIVE] - 1 else 1
    for _run_out in range(run_outs):
        copy_hand(hand, copy)
        drawn = 0
        for each in range(hand[PLAYERS]):
            for place in range(round + 2, 5 * (hand[LIVE] >> each & 1)):
                copy[cards_at(each) + place] = draw(stream, deck, drawn, size)
                drawn += 1
        share_pots(table, copy)
        total += copy[STACKS + seat]
    return total / run_outs


def match(setup, challenger, others, hands, seed):
    """What one challenger wins at a table of the others, taking each seat with the same cards."""
    fresh, table, players = new_hand(setup), lookup_table(setup.ranker), len(setup.order)
    room, stream, seed = new_room(), new_stream(), kernel_seed(seed)
    hand, won = room[0], np.empty(hands // players * players)
    for number in range(len(won)):
        deal_hand(fresh, seed, number, room, stream)
        seat, moves, round = number % players, [], 0
        while hand[TO_ACT] != NOBODY:
            moves.append((challenger if hand[TO_ACT] == seat else others)(hand, moves, stream))
            round = hand[ROUND]
            make_move(hand, moves[-1])
        stack = _mean_stack(table, hand, round, seat, room[1], room[2], stream)
        won[number] = stack - setup.stacks[setup.order[seat]]
    return per_hundred(won.reshape(-1, players).mean(axis=1), setup)


def per_hundred(chips, setup):
    """Big blinds in 100 hands, and half the 95% interval, from independent results."""
    scaled = 100 * np.asarray(chips) / setup.blinds[1]
    return float(scaled.mean()), float(NINETY_FIVE * scaled.std(ddof=1) / len(scaled) ** 0.5)
