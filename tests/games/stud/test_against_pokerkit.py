"""Stud beside PokerKit, turn by turn. Each difference must be one of our rulings."""

from collections import Counter
from random import Random

import pytest

import viuda
from tests.pokerkit_stud import DEALT_BY_HAND, stud_game
from tests.random_play import random_move
from tests.soak import sized
from tests.table import stud

LIMITS = ["limit", "pot-limit", "no-limit"]


def deal_alike(peer, state):
    while peer.can_deal_hole():
        seat = peer.hole_dealee_index
        peer.deal_hole(repr(state.cards[seat][len(peer.hole_cards[seat])]), seat)


def peer_turn(peer):
    least = peer.min_completion_betting_or_raising_to_amount
    most = peer.max_completion_betting_or_raising_to_amount
    return peer.actor_index, peer.checking_or_calling_amount, least, most, peer.can_fold()


def our_turn(state):
    view = state.view(state.to_act)
    return view.to_act, view.call, view.min_to, view.max_to, "f" in view.legal_moves


def ruling_on_turn(state, theirs, short):
    """Why the turns differ. `short` says of each raise in this round whether it was short."""
    setup, ours = state.setup, our_turn(state)
    big_blind = next(event for event in state.events if event.kind == "big_blind")
    if big_blind.amount < setup.blinds[1] and not short and theirs.street_index == 0:
        return "short big blind"
    turn = peer_turn(theirs)
    if len(setup.stacks) == 2 and len(set(setup.blinds)) == 1 and theirs.street_index == 0:
        return "equal blinds heads-up"
    if ours[:2] != turn[:2]:
        return None
    if big_blind.amount < setup.blinds[1] and theirs.street_index == 0:
        return "short big blind"
    if setup.limit == "limit" and any(short):
        return "half-bet rule"
    if short and short[0] and ours[2] is None:
        return "first raise is short"
    if short[-2:] == [True, True] and turn[2] is None:
        return "short all-ins add up"
    return None


def compare(state, choose):
    """Play a hand in both engines, and name the ruling at which they part, if they do."""
    setup = state.setup
    peer = stud_game(setup.limit, setup.blinds, DEALT_BY_HAND)(setup.stacks, len(setup.stacks))
    short, street, lone_check = [], 0, False
    while True:
        deal_alike(peer, state)
        alone = sum(map(all, zip(peer.stacks, peer.statuses, strict=True))) == 1
        if state.finished and alone and peer.checking_or_calling_amount == 0:
            peer.check_or_call()
            lone_check = True
            continue
        if peer.street_index != street:
            short, street = [], peer.street_index
        if peer_turn(peer) != our_turn(state):
            ruling = ruling_on_turn(state, peer, short) or short_blind_ended_it(state, peer)
            assert ruling, viuda.write_records(viuda.Record.of(state))
            return ruling
        if state.finished:
            outcome = compare_stacks(state, peer)
            return "lone check" if lone_check else outcome
        assert tuple(peer.stacks) == state.stacks
        move = choose(state)
        if move == "f":
            peer.fold()
        elif move == "cc":
            peer.check_or_call()
        else:
            to = int(move.split()[1])
            full = peer.street.min_completion_betting_or_raising_amount
            short.append(to - max(peer.bets) < max(full, peer.completion_betting_or_raising_amount))
            peer.complete_bet_or_raise_to(to)
        state = state.play(move)


def short_blind_ended_it(state, peer):
    """With a short big blind PokerKit may see nothing to call, and move on without us."""
    posted = next(event.amount for event in state.events if event.kind == "big_blind")
    return "short big blind" if posted < state.setup.blinds[1] and state.round == 1 else None


def compare_stacks(state, peer):
    assert not peer.status
    if tuple(peer.stacks) == state.stacks:
        return "agree"
    split = [pot for pot in state.result.pots if len(pot.winners) > 1]
    odd = sum(len(pot.winners) - 1 for pot in split)
    gaps = [abs(ours - theirs) for ours, theirs in zip(state.stacks, peer.stacks, strict=True)]
    assert max(gaps) <= odd, viuda.write_records(viuda.Record.of(state))
    return "odd chips"


def outcomes(limit, hands, least, most):
    generator, counts = Random(limit), Counter()
    for _hand in range(hands):
        stacks = [generator.randint(least, most) for _seat in range(generator.randint(2, 5))]
        blinds = generator.choice([(1, 2), (2, 4), (2, 5)])
        state = viuda.deal(
            "stud", len(stacks), seed=generator, limit=limit, blinds=blinds, stacks=stacks
        )
        counts[compare(state, lambda state: random_move(state, generator))] += 1
    return counts


@pytest.mark.soak
@pytest.mark.parametrize("limit", LIMITS)
def test_with_even_deep_stacks_only_odd_chips_differ(limit):
    counts = outcomes(limit, sized(80, 3000), 10**7, 10**7)
    assert counts["agree"] > 0.95 * counts.total()
    assert set(counts) <= {"agree", "odd chips"}


@pytest.mark.soak
@pytest.mark.parametrize("limit", LIMITS)
def test_with_short_stacks_we_differ_only_by_our_rulings(limit):
    counts = outcomes(limit, sized(300, 10_000), 1, 40)
    assert counts["agree"] > 0.85 * counts.total()


TIED = ["As Kh Qd 9c 7s", "Ah Kd Qc 9s 7h", "Ad Kc Qs 9h 7d", "Js Th 8d 7c Ac"]


@pytest.mark.parametrize(
    ("ruling", "options", "played"),
    [
        ("short big blind", {"stacks": [50, 1, 50]}, ""),
        ("first raise is short", {"stacks": [50, 3, 50]}, "cc, cc, cbr 3"),
        (
            "short all-ins add up",
            {"stacks": [22, 24, 99, 99, 18]},
            "cbr 12, cc, cbr 18, cbr 22, cbr 24",
        ),
        ("half-bet rule", {"stacks": [50, 50, 5], "limit": "limit", "blinds": [2, 4]}, "cbr 5"),
        ("lone check", {"stacks": [50, 50, 2]}, "cc, f"),
        ("odd chips", {"stacks": [50] * 4}, "cc, cc, cc, cc, cbr 2, cc, cc, f" + ", cc" * 6),
        ("equal blinds heads-up", {"stacks": [50, 50], "blinds": [2, 2]}, ""),
    ],
)
def test_each_ruling_is_a_real_difference(ruling, options, played):
    options = {"limit": "no-limit", **options}
    state = viuda.deal("stud", len(options["stacks"]), seed=1, **options)
    if ruling == "odd chips":
        state = stud(*TIED, **options)
    moves = iter(played.split(", "))
    assert compare(state, lambda _state: next(moves)) == ruling
