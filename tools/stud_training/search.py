"""The arrays that self-play works in."""

from typing import NamedTuple

import numpy as np

from viuda.cards.card import ACE
from viuda.kernels.stud.betting_features import CHOICES, FACTS
from viuda.kernels.stud.card_features import OWN_FACTS
from viuda.kernels.stud.rules import SIZE
from viuda.kernels.stud.strategy import HIDDEN

# The share of searches that go as far as each round. Late rounds have most of the turns, but the
# expert solves most of them at the table.
SEARCHED = (1.0, 1.0, 0.6, 0.35)

RANKS = 9
SIX = ACE + 1 - RANKS
DEEPEST = 40  # of the learner's decisions in one hand
SIGHTS = 5 * 4 * 32 * 2  # seats, rounds, sets of live seats, and a bet to call or none
# With a side pot the odds change at every turn, so each level has a sight of its own as well.
SLOTS = SIGHTS + DEEPEST


class Tables(NamedTuple):
    """Those of `RankOdds`, and the lookup for real cards."""

    odds: np.ndarray
    growth: np.ndarray
    strengths: np.ndarray
    lookup: np.ndarray


class Deal(NamedTuple):
    """The cards of one deal, and what each seat makes of them, worked out at first need."""

    deck: np.ndarray
    left: np.ndarray  # how many cards of each rank may be first cards
    firsts: np.ndarray  # by seat and rank: the card that stands for that rank
    strengths: np.ndarray  # by seat and first card
    beats: np.ndarray  # for the learner: by round, opponent, their first card and its own
    judged: np.ndarray  # by sight: the number of the deal that the next two are from
    facts: np.ndarray  # by sight and first card
    hidden: np.ndarray
    pushes: np.ndarray  # on the hidden layer, gathered over a deal
    networks: np.ndarray  # by sight


class Search(NamedTuple):
    """Each has an entry for every level. Level 0 is the deal, and the rest are decisions."""

    hands: np.ndarray
    reach: np.ndarray  # by seat and first card: the chance of having played so
    mass: np.ndarray  # by the learner's first card: the chance that the others played so
    worth: np.ndarray  # the same: what a showdown now would leave the learner, times the mass
    sight: np.ndarray
    facts: np.ndarray
    hidden: np.ndarray
    moves: np.ndarray
    chances: np.ndarray  # by first card and choice
    values: np.ndarray  # the same
    tried: np.ndarray  # by choice: 0, or the weight that makes up for those passed over
    choice: np.ndarray
    luck: np.ndarray  # every choice meets the same random numbers
    # These are room for one level at a time.
    after: np.ndarray  # a hand
    meets: np.ndarray  # by opponent and the learner's first card: the chance that they played so
    loses: np.ndarray  # the same, and also lose


def new_deal():
    return Deal(
        deck=np.zeros(52, np.int64),
        left=np.zeros(RANKS),
        firsts=np.zeros((5, RANKS), np.int64),
        beats=np.zeros((4, 5, RANKS, RANKS)),
        strengths=np.zeros((5, RANKS), np.int64),
        judged=np.full(SLOTS, -1),
        facts=np.zeros((SLOTS, RANKS, OWN_FACTS)),
        hidden=np.zeros((SLOTS, RANKS, HIDDEN), np.float32),
        pushes=np.zeros((SLOTS, RANKS, HIDDEN), np.float32),
        networks=np.zeros(SLOTS, np.int64),
    )


def new_search():
    return Search(
        hands=np.zeros((DEEPEST, SIZE), np.int64),
        reach=np.zeros((DEEPEST, 5, RANKS)),
        mass=np.zeros((DEEPEST, RANKS)),
        worth=np.zeros((DEEPEST, RANKS)),
        sight=np.zeros(DEEPEST, np.int64),
        facts=np.zeros((DEEPEST, FACTS)),
        hidden=np.zeros((DEEPEST, HIDDEN), np.float32),
        moves=np.zeros((DEEPEST, CHOICES), np.int64),
        chances=np.zeros((DEEPEST, RANKS, CHOICES)),
        values=np.zeros((DEEPEST, RANKS, CHOICES)),
        tried=np.zeros((DEEPEST, CHOICES)),
        choice=np.zeros(DEEPEST, np.int64),
        luck=np.zeros(DEEPEST, np.uint64),
        after=np.zeros(SIZE, np.int64),
        meets=np.zeros((5, RANKS)),
        loses=np.zeros((5, RANKS)),
    )
