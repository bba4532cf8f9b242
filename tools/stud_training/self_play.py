"""The gradient of the strategy's winnings against itself, over all first cards at once.

A deal fixes every card but each seat's first. Each seat in turn is the learner and tries all its
choices, as in Monte Carlo CFR. The others' moves are sampled, and each sample reweighs the first
cards that they may hold. Stacks are equal, so there are no side pots.

Each choice is pushed by its counterfactual regret, less `heat` times its log chance. Without that
second term self-play goes round in circles; with it, it settles near an equilibrium.
"""

import numba
import numpy as np

from tools.stud_training.search import RANKS, SIX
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
from viuda.kernels.stud.card_features import OWN_FACTS, grown, judge_holding, showing
from viuda.kernels.stud.rules import (
    BETS,
    CALL,
    FOLD,
    IS_LIMIT,
    LAST_ROUND,
    LIVE,
    LOWEST_CARD,
    NOBODY,
    PLAYERS,
    POT,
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
)
from viuda.kernels.stud.strategy import OUTPUTS, network_for, take_in, to_chances

# At this share of turns the two sizes of bet on offer are drawn at random. The expert keeps to the
# usual ones, but this is how it learns to answer a player who uses any size well.
ODD_SIZES = 0.3
# Opponents make this share of moves at random, so that every line of play has an answer.
TREMBLE = 0.003
# This share of samples is spread evenly over the moves, and weighted back.
EXPLORE = 0.1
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
        active = max(public[unit] + own[unit], np.float32(0))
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
    search.sight[level] = sight
    if deal.judged[sight] != number:
        deal.judged[sight], deal.networks[sight] = number, network_for(hand)
        for rank in range(RANKS):
            if left[rank]:
                facts = deal.facts[sight, rank]
                judge_holding(tables.odds, tables.growth, hand, SIX + rank, False, facts)
                take_in(network, facts, 0, OWN_FACTS, deal.hidden[sight, rank])
    if not hand[IS_LIMIT] and hand[RAISES + hand[ROUND]] < 5 and fraction(stream) < ODD_SIZES:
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


@kernel(inline=True)
def _opponent_moves(deal, search, level, stream):
    hand, chances, moves = search.hands[level], search.chances[level], search.moves[level]
    reach, total, offered = search.reach[level, of(hand[TO_ACT])], 0.0, 0
    for rank in range(RANKS):
        total += reach[rank] * deal.left[rank]
    for choice in range(CHOICES):
        offered += moves[choice] != NOT_OFFERED
    aim, made, sampled = fraction(stream), CALLS, 1.0
    for choice in range(CHOICES):
        if aim >= 0 and moves[choice] != NOT_OFFERED:
            share = 0.0
            for rank in range(RANKS):
                share += reach[rank] * deal.left[rank] * chances[rank, choice]
            made, sampled = choice, (1 - EXPLORE) * share / total + EXPLORE / offered
            aim -= sampled
    for rank in range(RANKS):
        reach[rank] *= ((1 - TREMBLE) * chances[rank, made] + TREMBLE / offered) / sampled
    make_move(hand, moves[made])


@kernel
def _weigh(left, strengths, hand, reaches, you, showdown, mass):
    """For each first card, the chance that the others played so, and at a `showdown` also lose.

    Each opponent's first card is kept from clashing with yours, but not with the others'.
    """
    scale = 1 / (51 - hand[LOWEST_CARD] - 4 * hand[PLAYERS])
    for rank in range(RANKS):
        mass[rank] = 1
    for seat in range(hand[PLAYERS]):
        if seat == you:
            continue
        reach, total = reaches[seat], 0.0
        for rank in range(RANKS):
            total += reach[rank] * left[rank]
        if showdown and hand[LIVE] >> seat & 1:
            for rank in range(RANKS):
                own, wins = strengths[of(you), rank], 0.0
                for other in range(RANKS):
                    theirs, count = strengths[seat, other], left[other] - (other == rank)
                    wins += reach[other] * count * ((own > theirs) + (own >= theirs))
                mass[rank] *= wins * scale / 2
        else:
            for rank in range(RANKS):
                mass[rank] *= (total - reach[rank]) * scale


@kernel(inline=True)
def _cost(hand, move):
    if move <= CALL:
        return hand[TO_CALL] * (move == CALL)
    return move - hand[BETS + of(hand[TO_ACT])]


@kernel(inline=True)
def _open_choices(deal, search, level, stream):
    """Start each choice's value at what it costs now. A fold is worth nothing."""
    hand, moves = search.hands[level], search.moves[level]
    for choice in range(CHOICES):
        cost, wanted = _cost(hand, moves[choice]), False
        for rank in range(RANKS):
            search.values[level, rank, choice] = -cost * search.mass[level, rank]
            wanted |= (deal.left[rank] > 0) & (search.chances[level, rank, choice] > RARE)
        if moves[choice] == NOT_OFFERED or moves[choice] == FOLD or wanted:
            search.tried[level, choice] = moves[choice] != NOT_OFFERED
        else:
            search.tried[level, choice] = (fraction(stream) < RARE_TRIED) / RARE_TRIED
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
def _credit(deal, search, level, you, chips, showdown):
    hand, mass = search.hands[level], search.mass[level]
    _weigh(deal.left, deal.strengths, hand, search.reach[level], you, showdown, mass)
    for rank in range(RANKS):
        search.values[level - 1, rank, search.choice[level - 1]] += chips * mass[rank]


@kernel
def _traverse(tables, weights, slopes, deal, search, you, number, heat, stream):
    """A depth-first search from the deal. Numba cannot keep a recursive one on disk."""
    level, stack = 1, search.hands[0, STACKS + of(you)]
    copy_hand(search.hands[0], search.hands[1])
    for seat in range(5):
        for rank in range(RANKS):
            search.reach[1, seat, rank] = 1
    while True:
        hand = search.hands[level]
        while hand[TO_ACT] != NOBODY:
            _look(tables, weights, deal, search, level, number, stream)
            if hand[TO_ACT] == you:
                break
            _opponent_moves(deal, search, level, stream)
        _credit(deal, search, level, you, hand[STACKS + of(you)] - stack, False)  # a bet given back
        if hand[TO_ACT] == NOBODY:
            _credit(deal, search, level, you, hand[POT], True)
            level -= 1
        else:
            _open_choices(deal, search, level, stream)
        while level and not _next_choice(search, level):
            learn(weights, slopes, deal, search, level, heat)
            level -= 1
        if not level:
            return
        hand, choice, stream[0] = search.hands[level], search.choice[level], search.luck[level]
        stack = hand[STACKS + of(you)] - _cost(hand, search.moves[level, choice])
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
        deal.left[(deck[place] >> 2) - SIX] += 1
    for seat in range(hand[PLAYERS]):
        ranks = showing(tables.growth, hand, seat, LAST_ROUND)
        ranks = grown(tables.growth, ranks, hand[cards_at(seat) + 4] >> 2)
        for rank in range(RANKS):
            deal.strengths[seat, rank] = tables.strengths[grown(tables.growth, ranks, SIX + rank)]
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
