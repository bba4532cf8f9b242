"""The arrays that self-play works in."""

from typing import NamedTuple

import numpy as np

from viuda.cards.card import ACE
from viuda.kernels.stud.betting_features import CHOICES, FACTS
from viuda.kernels.stud.card_features import OWN_FACTS
from viuda.kernels.stud.rules import SIZE
from viuda.kernels.stud.strategy import HIDDEN

RANKS = 9
SIX = ACE + 1 - RANKS
DEEPEST = 40  # of the learner's decisions in one hand
SIGHTS = 5 * 4 * 32 * 2  # seats, rounds, sets of live seats, and a bet to call or none


class Deal(NamedTuple):
    """The cards of one deal, and what each seat makes of them, worked out at first need."""

    deck: np.ndarray
    left: np.ndarray  # how many cards of each rank may be first cards
    strengths: np.ndarray  # by seat and first card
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
    sight: np.ndarray
    facts: np.ndarray
    hidden: np.ndarray
    moves: np.ndarray
    chances: np.ndarray  # by first card and choice
    values: np.ndarray  # the same
    tried: np.ndarray  # by choice: 0, or the weight that makes up for those passed over
    choice: np.ndarray
    luck: np.ndarray  # every choice meets the same random numbers


def new_deal():
    return Deal(
        deck=np.zeros(52, np.int64),
        left=np.zeros(RANKS),
        strengths=np.zeros((5, RANKS), np.int64),
        judged=np.full(SIGHTS, -1),
        facts=np.zeros((SIGHTS, RANKS, OWN_FACTS)),
        hidden=np.zeros((SIGHTS, RANKS, HIDDEN), np.float32),
        pushes=np.zeros((SIGHTS, RANKS, HIDDEN), np.float32),
        networks=np.zeros(SIGHTS, np.int64),
    )


def new_search():
    return Search(
        hands=np.zeros((DEEPEST, SIZE), np.int64),
        reach=np.zeros((DEEPEST, 5, RANKS)),
        mass=np.zeros((DEEPEST, RANKS)),
        sight=np.zeros(DEEPEST, np.int64),
        facts=np.zeros((DEEPEST, FACTS)),
        hidden=np.zeros((DEEPEST, HIDDEN), np.float32),
        moves=np.zeros((DEEPEST, CHOICES), np.int64),
        chances=np.zeros((DEEPEST, RANKS, CHOICES)),
        values=np.zeros((DEEPEST, RANKS, CHOICES)),
        tried=np.zeros((DEEPEST, CHOICES)),
        choice=np.zeros(DEEPEST, np.int64),
        luck=np.zeros(DEEPEST, np.uint64),
    )
