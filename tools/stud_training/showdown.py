"""What a showdown at this moment would leave the learner, for each first card that it may hold.

Once the betting is over that is the hand's result, side pots and all. Until then it is a baseline
that takes noise out of the samples, as in variance-reduced CFR (arXiv 1809.03057).

Each opponent's first card is kept from clashing with the learner's, but not with the others'.
"""

from tools.stud_training.search import RANKS, SEARCHED, SIX
from viuda.compiling import kernel
from viuda.kernels.stud.card_features import grown, showing
from viuda.kernels.stud.rules import (
    LAST_ROUND,
    LIVE,
    LOWEST_CARD,
    PLAYERS,
    PUT_IN,
    ROUND,
    STACKS,
    cards_at,
    of,
)


@kernel(inline=True)
def _share(own, theirs):
    return ((own > theirs) + (own >= theirs)) / 2


@kernel(inline=True)
def _ranks_held(growth, hand, seat, round):
    """A seat's set of ranks in a round, less its first card."""
    ranks = showing(growth, hand, seat, round)
    return grown(growth, ranks, hand[cards_at(seat) + 4] >> 2) if round == LAST_ROUND else ranks


@kernel
def compare(tables, deal, hand, you):
    """Fill in how often each of the learner's first cards beats each of an opponent's.

    Between two players the luck of the ranks still to come is taken off, since the table of odds
    has its exact mean. With more it has not, so they are scored by the cards that will be dealt.
    """
    growth, left = tables.growth, deal.left
    for seat in range(hand[PLAYERS]):
        own_last, their_last = (
            _ranks_held(growth, hand, you, LAST_ROUND),
            _ranks_held(growth, hand, seat, LAST_ROUND),
        )
        for round in range((LAST_ROUND + 1) * (seat != you)):
            own, theirs = showing(growth, hand, you, round), showing(growth, hand, seat, round)
            for other in range(RANKS):
                for rank in range(RANKS):
                    pairs = (left[other] - (other == rank)) * (left[other] * left[rank] > 0)
                    share = _share(deal.strengths[you, rank], deal.strengths[seat, other])
                    if pairs and hand[PLAYERS] == 2 and round < LAST_ROUND:
                        a, b = SIX + rank, SIX + other
                        share += tables.odds[grown(growth, own, a), grown(growth, theirs, b)]
                        share -= _share(
                            tables.strengths[grown(growth, own_last, a)],
                            tables.strengths[grown(growth, their_last, b)],
                        )
                    deal.beats[round, seat, other, rank] = pairs * share


@kernel(inline=True)
def meet(deal, search, hand, seat, reach):
    """Fill in one opponent's `meets` and `loses`, from how likely each card was to play so."""
    scale, total = 1 / (51 - hand[LOWEST_CARD] - 4 * hand[PLAYERS]), 0.0
    beats = deal.beats[hand[ROUND] & 3, of(seat)]
    for rank in range(RANKS):
        total += reach[rank] * deal.left[rank]
    for rank in range(RANKS):
        loses = 0.0
        for other in range(RANKS):
            loses += reach[other] * beats[other, rank]
        search.meets[of(seat), rank] = (total - reach[rank]) * scale
        search.loses[of(seat), rank] = loses * scale


@kernel
def meet_all(deal, search, level, you):
    """Meet every opponent, and fill in the level's `mass` and `worth`."""
    hand, mass, worth = search.hands[level], search.mass[level], search.worth[level]
    for rank in range(RANKS):
        # The learner's own row makes up for the searches that stop before this round.
        mass[rank], worth[rank] = 1 / SEARCHED[hand[ROUND]], 0
        search.meets[of(you), rank] = search.loses[of(you), rank] = mass[rank]
    for seat in range(hand[PLAYERS]):
        if seat != you:
            meet(deal, search, hand, seat, search.reach[level, seat])
            for rank in range(RANKS):
                mass[rank] *= search.meets[seat, rank]
    add_worth(search, hand, you, worth)


@kernel(inline=True)
def _add_pot(search, hand, chips, rivals, worth):
    for rank in range(RANKS):
        won = float(chips)
        for seat in range(hand[PLAYERS]):
            won *= search.loses[seat, rank] if rivals >> seat & 1 else search.meets[seat, rank]
        worth[rank] += won


@kernel
def add_worth(search, hand, you, worth):
    """Add the learner's stack and its share of each pot, times the chance of the others' play."""
    _add_pot(search, hand, hand[STACKS + of(you)], 0, worth)
    contenders, floor = hand[LIVE], 0
    while contenders >> you & 1:
        level, chips, rivals = hand[PUT_IN + of(you)], 0, contenders
        for seat in range(hand[PLAYERS]):
            if contenders >> seat & 1:
                level = min(level, hand[PUT_IN + seat])
        for seat in range(hand[PLAYERS]):
            chips += max(min(hand[PUT_IN + seat], level) - floor, 0)
            if hand[PUT_IN + seat] <= level:
                contenders &= ~(1 << seat)
        _add_pot(search, hand, chips, rivals, worth)
        floor = level
