"""The tables that the network learns at: their rules, who sits there, and what it is told."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from viuda.games.widow.rules import LA_VIUDA, VIUDA_NEGRA
from viuda.kernels.widow.deals import ASKED, Deals
from viuda.kernels.widow.hand_tables import STEPS
from viuda.kernels.widow.layout import LEVELS, NO_WILD, PERSON, RIVAL, WILD, new_deal
from viuda.kernels.widow.plain_bots import EASY, RANDOM, SHARP, STEADY

# The share of the deals that has each number of players.
PLAYERS = {2: 0.24, 3: 0.11, 4: 0.44, 5: 0.08, 6: 0.045, 7: 0.03, 8: 0.025, 9: 0.03}

# Plays as `steady`, but knocks at some hand between a pair of nines and three twos.
HASTY = -9

# A seat is how it plays, and who the others are told that it is.
_TOLD = [
    (RANDOM, LEVELS["random"]),
    (EASY, LEVELS["easy"]),
    (STEADY, LEVELS["steady"]),
    (ASKED, LEVELS["expert"]),
]
_PEOPLE = [(style, PERSON) for style in (EASY, STEADY, ASKED)]
_RIVALS = [(style, RIVAL) for style in (ASKED, ASKED, ASKED, STEADY, SHARP, SHARP, HASTY)]

# Each kind of table: its share of the deals, the seats that it draws from, and whether one seat is
# then given to the network. A deal among copies of the network teaches it at every seat.
_TABLES = [
    (0.15, [(ASKED, RIVAL)], False),
    (0.17, [(STEADY, RIVAL)], True),
    (0.09, _RIVALS, False),
    (0.11, _PEOPLE, False),
    (0.05, _TOLD[3:], False),
    (0.27, _TOLD[2:3], True),
    (0.06, _TOLD[1:2], True),
    (0.01, _TOLD[:1], True),
    (0.09, [*_TOLD, *_TOLD[1:] * 2, *_PEOPLE], True),
]


def draw_tables(players, count, luck):
    """Deals that are ready for their cards."""
    seats = np.empty((count, players, 2), np.int64)
    kinds = luck.choice(len(_TABLES), count, p=[share for share, *_rest in _TABLES])
    for kind, (_share, choices, adds_network) in enumerate(_TABLES):
        rows = np.flatnonzero(kinds == kind)
        seats[rows] = np.array(choices)[luck.integers(len(choices), size=(len(rows), players))]
        if adds_network:
            seats[rows, luck.integers(players, size=len(rows))] = _TOLD[3]
    styles = np.where(seats[..., 0] == HASTY, luck.choice(STEPS[8:20], (count, 1)), seats[..., 0])
    return Deals(draw_rules(players, count, luck), styles, seats[..., 1])


def draw_rules(players, count, luck):
    every = _every_rule(players)
    kind = luck.choice(3, count, p=[0.64, 0.12, 0.24])
    fresh = every[np.where(kind < 2, kind, luck.integers(2, len(every), size=count))]
    # Twos are the wild rank that spoils the fewest hands, and the usual one to measure with.
    wilds = luck.choice(NO_WILD + 1, count, p=[0.22, *[0.03] * 12, 0.42])
    fresh[:, WILD] = np.where(kind == 1, NO_WILD, wilds)
    return fresh


@cache
def _every_rule(players):
    """The two sheets, and then the house rules."""
    names = ("jokers", "closed_moves", "all_pass", "all_but_best_pay", "open_passing")
    choices = product(
        (0, 0, 1, 2),
        ("knock", "pass", "pass", "both"),
        ("show", "show", "open"),
        (False, True),
        (False, False, True),
    )
    house = [replace(VIUDA_NEGRA, **dict(zip(names, each, strict=True))) for each in choices]
    return np.array([new_deal(rules, players, None) for rules in (VIUDA_NEGRA, LA_VIUDA, *house)])
