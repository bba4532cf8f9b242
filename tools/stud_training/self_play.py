"""The gradient of the strategy's winnings against itself, over all first cards at once.

A deal fixes every card but each seat's first. Each seat in turn is the learner and tries all its
choices, as in Monte Carlo CFR. The others' moves are sampled, and each sample reweighs the first
cards that they may hold. Each move is credited with what it adds to the worth of a showdown
(see `showdown.py`), so only the betting still to come is left to chance.

Each choice is pushed by its counterfactual regret, less `heat` times its log chance. Without that
second term self-play goes round in circles; with it, it settles near an equilibrium.
"""

import numba
import numpy as np

from tools.stud_training.search import RANKS, SEARCHED, SIGHTS, SIX
from tools.stud_training.showdown import add_worth, compare, meet, meet_all
from tools.stud_training.slopes import learn, spread_gathered
from viuda.compiling import kernel
from viuda.kernels.chance import below, draw, fraction, start
from viuda.kernels.stud.betting_features import (
    CALLS,
    CHOICES,
    FACTS,
    FOLDS,
    NOT_OFFERED,
    judge_spot,
    offer,
    offer_usual,
)
from viuda.kernels.stud.card_features import OWN_FACTS, judge_holding
from viuda.kernels.stud.rules import (
    FOLD,
    IS_LIMIT,
    LIVE,
    LOWEST_CARD,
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
    next_turn,
    of,
    raise_to,
    strength_of,
)
from viuda.kernels.stud.strategy import OUTPUTS, network_for, passed_on, take_in, to_chances

# At this share of each round's turns the two sizes of bet on offer are drawn at random. The expert
# keeps to the usual ones, but this is how it learns to answer a player who uses any size well.
ODD_SIZES = (0.3, 0.7, 0.25, 0.25)
# Opponents make this share of moves at random, so that every line of play has an answer.
TREMBLE = 0.003
# This share of samples is spread evenly over the moves, and weighted back.
EXPLORE = 0.15
# The answer to a rare move is learnt as if the move's chance were nearer, by this power, to that
# of its being sampled. Otherwise the networks neglect it, and an opponent can make it a habit.
HEED = 0.7
# A raise that the learner makes less often than RARE with every card is tried only so often.
RARE, RARE_TRIED = 0.05, 0.25
# What follows a choice matters as if the learner made it this much more often.
CURIOSITY = 0.5
# Sums that may be added up in any order can use the processor's vectors.
vectorised = numba.njit(fastmath=True, error_model="numpy", forceinline=True)


@vectorised
def _score(network, public, own, scores):
    folds = calls = small = large = np.float32(0)
    for unit in range(len(public)):
        active = passed_on(public[unit] + own[unit])
        folds += active * network[OUTPUTS, unit]
        calls += active * network[OUTPUTS + 1, unit]
        small += active * network[OUTPUTS + 2, unit]
        large += active * network[OUTPUTS + 3, unit]
    scores[0], scores[1], scores[2], scores[3] = folds, calls, small, large


@kernel
def _look(tables, weights, deal, search, level, number, stream):
    """Fill in the level's moves and chances, for whoever is to act there."""
    hand, moves, left = search.hands[level], search.moves[level], deal.left
    network = weights[network_for(hand)]
    sight = (((hand[TO_ACT] * 4 + hand[ROUND]) * 32 + hand[LIVE]) * 2 + (hand[TO_CALL] > 0)) & 2047
    for seat in range(hand[PLAYERS]):
        if hand[PLAYERS] > 2 and hand[LIVE] >> seat & 1 and not hand[STACKS + seat]:
            sight = SIGHTS + level
    search.sight[level] = sight
    if deal.judged[sight] != number or sight >= SIGHTS:
        deal.judged[sight], deal.networks[sight] = number, network_for(hand)
        for rank in range(RANKS):
            if left[rank]:
                facts = deal.facts[sight, rank]
                hand[cards_at(hand[TO_ACT])] = deal.firsts[of(hand[TO_ACT]), rank]
                judge_holding(tables.odds, tables.growth, hand, facts)
                take_in(network, facts, 0, OWN_FACTS, deal.hidden[sight, rank])
    if (
        not hand[IS_LIMIT]
        and hand[RAISES + hand[ROUND]] < 5
        and fraction(stream) < ODD_SIZES[hand[ROUND]]
    ):
        small, large = 0.8 * fraction(stream), 0.7 / (fraction(stream) ** 2 + 0.001)
        offer(hand, raise_to(hand, small), raise_to(hand, large), moves)
    else:
        offer_usual(hand, moves)
    public = search.hidden[level]
    judge_spot(tables.odds, tables.growth, hand, moves, search.facts[level])
    take_in(network, search.facts[level], OWN_FACTS, FACTS, public)
    for rank in range(RANKS):
        if left[rank]:
            _score(network, public, deal.hidden[sight, rank], search.chances[level, rank])
            to_chances(moves, search.chances[level, rank], 0.0)


@kernel
def _opponent_moves(deal, search, level, you, stream):
    """Credit what the move is expected to change, and then make one move at random."""
    hand, chances, moves = search.hands[level], search.chances[level], search.moves[level]
    seat, total, offered = of(hand[TO_ACT]), 0.0, 0
    reach, reached = search.reach[level, seat], search.reach[0, 0]
    credit = search.values[level - 1, :, search.choice[level - 1]]
    for rank in range(RANKS):
        total += reach[rank] * deal.left[rank]
        credit[rank] -= search.worth[level, rank]
    for choice in range(CHOICES):
        offered += moves[choice] != NOT_OFFERED
    aim, made, sampled, usual = fraction(stream), CALLS, 1.0, 1.0
    for choice in range(CHOICES):
        if moves[choice] != NOT_OFFERED:
            share = 0.0
            for rank in range(RANKS):
                chances[rank, choice] = (1 - TREMBLE) * chances[rank, choice] + TREMBLE / offered
                reached[rank] = reach[rank] * chances[rank, choice]
                share += reached[rank] * deal.left[rank] / total
            meet(deal, search, hand, seat, reached)
            _add_worth_of(search, hand, moves[choice], you, credit)
            if aim >= 0:
                made, usual, sampled = choice, share, (1 - EXPLORE) * share + EXPLORE / offered
                aim -= sampled
    heed = (sampled / usual) ** HEED
    for rank in range(RANKS):
        reach[rank] *= chances[rank, made] / sampled
        search.reach[level, of(you), rank] *= heed
    make_move(hand, moves[made])


@kernel(inline=True)
def _add_worth_of(search, hand, move, you, worth):
    copy_hand(hand, search.after)
    make_move(search.after, move)
    add_worth(search, search.after, you, worth)


@kernel
def _open_choices(deal, search, level, stream):
    """Start each choice's value at the worth of a showdown straight after it."""
    hand, moves = search.hands[level], search.moves[level]
    for choice in range(CHOICES):
        wanted, values = moves[choice] == FOLD, search.values[level, :, choice]
        for rank in range(RANKS):
            values[rank] = 0
            wanted |= (deal.left[rank] > 0) & (search.chances[level, rank, choice] > RARE)
        if moves[choice] == NOT_OFFERED or wanted or choice == CALLS:
            search.tried[level, choice] = moves[choice] != NOT_OFFERED
        else:
            search.tried[level, choice] = (fraction(stream) < RARE_TRIED) / RARE_TRIED
        if search.tried[level, choice]:
            _add_worth_of(search, hand, moves[choice], hand[TO_ACT], values)
    search.choice[level], search.luck[level] = FOLDS, stream[0]


@kernel(inline=True)
def _next_choice(search, level):
    """Go on to the next choice that needs playing out, and say whether there is one."""
    for choice in range(search.choice[level] + 1, CHOICES):
        if search.tried[level, choice]:
            search.choice[level] = choice
            return True
    return False


@kernel(inline=True)
def _goes_on(hand, depth):
    return hand[TO_ACT] != NOBODY and depth < SEARCHED[hand[ROUND]]


@kernel
def _traverse(tables, weights, slopes, deal, search, you, number, heat, stream):
    """A depth-first search from the deal. Numba cannot keep a recursive one on disk."""
    level, depth = 1, fraction(stream)
    copy_hand(search.hands[0], search.hands[1])
    compare(tables, deal, search.hands[0], you)
    for seat in range(5):
        for rank in range(RANKS):
            search.reach[1, seat, rank] = 1
    while True:
        hand = search.hands[level]
        while _goes_on(hand, depth):
            _look(tables, weights, deal, search, level, number, stream)
            meet_all(deal, search, level, you)
            if hand[TO_ACT] == you:
                break
            _opponent_moves(deal, search, level, you, stream)
        if _goes_on(hand, depth):
            _open_choices(deal, search, level, stream)
        else:
            level -= 1
        while level and not _next_choice(search, level):
            learn(weights, slopes, deal, search, level, heat)
            level -= 1
        if not level:
            return
        hand, choice, stream[0] = search.hands[level], search.choice[level], search.luck[level]
        copy_hand(hand, search.hands[level + 1])
        make_move(search.hands[level + 1], search.moves[level, choice])
        for rank in range(RANKS):
            for seat in range(hand[PLAYERS]):
                search.reach[level + 1, seat, rank] = search.reach[level, seat, rank]
            interest = min(search.chances[level, rank, choice] + CURIOSITY, 1.0)
            search.reach[level + 1, of(you), rank] *= interest
        level += 1


@kernel(inline=True)
def _shuffle(tables, deal, hand, stream):
    deck, size = deal.deck, 52 - hand[LOWEST_CARD]
    for place in range(size):
        deck[place] = hand[LOWEST_CARD] + place
    for place in range(4 * hand[PLAYERS]):
        hand[cards_at(place // 4) + 1 + place % 4] = draw(stream, deck, place, size)
    for rank in range(RANKS):
        deal.left[rank] = 0
    for place in range(4 * hand[PLAYERS], size):
        rank = (deck[place] >> 2) - SIX
        deal.left[rank] += 1
        # Each seat ends with one of the rank's cards at random, and so with its true flush draws.
        for seat in range(hand[PLAYERS]):
            if fraction(stream) * deal.left[rank] < 1:
                deal.firsts[seat, rank] = deck[place]
    for seat in range(hand[PLAYERS]):
        for rank in range(RANKS):
            if deal.left[rank]:
                hand[cards_at(seat)] = deal.firsts[seat, rank]
                deal.strengths[seat, rank] = strength_of(tables.lookup, hand, seat)
    next_turn(hand)


@kernel
def add_slopes(tables, weights, slopes, deal, search, starts, seed, first, count, heat, stream):
    """Play the deals numbered from `first`, each begun from one of the hands in `starts`."""
    for number in range(first, first + count):
        start(stream, seed, number)
        copy_hand(starts[below(stream, len(starts))], search.hands[0])
        _shuffle(tables, deal, search.hands[0], stream)
        for you in range(search.hands[0, PLAYERS]):
            _traverse(tables, weights, slopes, deal, search, you, number, heat, stream)
        spread_gathered(slopes, deal, number)
