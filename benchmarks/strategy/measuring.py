"""The guide's experiments. A figure is `[value, half its 95% interval]`."""

from math import sqrt
from random import Random

import numpy as np

from benchmarks.strategy.first_turns import SEED, first_turns
from benchmarks.strategy.stud_starts import stud_starts
from viuda.bots.widow_rebuy import rebuy_pots
from viuda.cards import RANKS
from viuda.games import find_game
from viuda.kernels.widow.features import features_of
from viuda.kernels.widow.layout import KNOCK, KNOCKER, MOVES_MADE, NOBODY, PASS
from viuda.kernels.widow.network import shipped_weights
from viuda.kernels.widow.plain_bots import ANY_PAIR, PAIR_OF_ACES, STEADY, STYLES
from viuda.kernels.widow.rules import CARD_SHIFT, hand_at
from viuda.kernels.widow.simulation import dealt, play_deals, play_styles

# Hands are classed by category and leading rank, which are the top bits of a strength.
CLASS_SHIFT = 16
# The guide covers the tables that the rule sheets allow.
PLAYERS = range(2, 9)
NEVER = 11 << 4
PAIR_OF_SEVENS = ANY_PAIR | RANKS.index("7") << CLASS_SHIFT
NINES_UP = 2 * ANY_PAIR | RANKS.index("9") << CLASS_SHIFT
HANDS = {
    "low pair": range(ANY_PAIR, PAIR_OF_SEVENS),
    "middle pair": range(PAIR_OF_SEVENS, PAIR_OF_ACES),
    "advised": range(PAIR_OF_ACES, NINES_UP),
}
OPPONENTS = {"steady": STEADY, "advised": PAIR_OF_ACES, **STYLES}
WILDS = (None, "A", "2", "8")
OFFERS = {"first": (2, 1), "second": (1,), "viuda": (1,)}


def figure(samples):
    error = np.std(samples, ddof=1) / sqrt(len(samples))
    return [round(float(np.mean(samples)), 4), round(float(1.96 * error), 4)]


def weakest_to_keep(turns):
    """The class from which keeping the hand saves most, between the lowest and highest classes
    that do as well within the 95% interval.
    """
    classes, of_deal = np.unique(turns.strength >> CLASS_SHIFT, return_inverse=True)
    classes, saved = np.append(classes, NEVER), turns.playing_pays - turns.keeping_pays
    gain, spread = (
        np.bincount(of_deal, each, len(classes))[::-1].cumsum()[::-1] for each in (saved, saved**2)
    )
    best = gain.argmax()
    close = classes[gain[best] - gain <= 1.96 * np.sqrt(abs(spread - spread[best]))]
    return [int(close[0]), int(classes[best]), int(close[-1])]


def knocks():
    opening = [
        {
            "players": players,
            "wild": wild,
            "against": against,
            "weakest": weakest_to_keep(
                first_turns("viuda-negra", players, wild, 0, OPPONENTS[against], 400_000)
            ),
        }
        for against, wilds in (("steady", WILDS), ("easy", (None, "2")))
        for wild in wilds
        for players in PLAYERS
    ]
    later = []
    for wild in (None, "2"):
        for players in (2, 4, 6, 8):
            for seat in range(1, players):
                turns = first_turns("viuda-negra", players, wild, seat, STEADY, 400_000)
                stuck, helped = (
                    weakest_to_keep(turns.where(turns.can_improve == can)) for can in (0, 1)
                )
                place = {"players": players, "wild": wild, "seat": seat + 1}
                later.append(place | {"stuck": stuck, "helped": helped})
    passing = [
        {
            "players": players,
            "weakest": weakest_to_keep(first_turns("la-viuda", players, None, 0, STEADY, 400_000)),
        }
        for players in PLAYERS
    ]
    return {"opening": opening, "later": later, "passing": passing}


def _both_ways(keeping, playing):
    saved = figure(np.subtract(playing, keeping))
    return {"knock": figure(keeping), "play_on": figure(playing), "saved": saved}


def advice():
    rows, hands = [], HANDS["advised"]
    tables = [(4, against, seat) for against in OPPONENTS for seat in (0, 1, 3)]
    tables += [(players, against, 0) for players in (2, 8) for against in ("steady", "easy")]
    tables += [(8, "steady", 1), (8, "steady", 7)]
    for players, against, seat in tables:
        for wild in (None, "2"):
            turns = first_turns("viuda-negra", players, wild, seat, OPPONENTS[against], 500_000)
            turns = turns.where((turns.strength >= hands.start) & (turns.strength < hands.stop))
            place = {"players": players, "against": against, "seat": seat + 1, "wild": wild}
            rows.append(place | _both_ways(turns.keeping_pays, turns.playing_pays))
    return {"advice": rows}


def seats():
    rows = []
    for game, wild in (("viuda-negra", None), ("viuda-negra", "2"), ("la-viuda", None)):
        for players in PLAYERS:
            setup = find_game(game).setup(players, {"wild": wild})
            paid, _moves = play_styles(setup, [STEADY] * players, SEED, 0, 400_000)
            rows.append({"game": game, "wild": wild, "players": players, "pays": _by_seat(paid)})
    return {"seats": rows}


def _by_seat(paid):
    players, deal = len(paid), np.arange(paid.shape[1])
    return [figure(paid[(seat - deal) % players, deal]) for seat in range(players)]


def _among_experts(seat, hands, knocks):
    """Whether a seat pays, in the deals where it has one of these hands and nobody has knocked."""
    setup = find_game("viuda-negra").setup(4, {})
    deals = dealt(setup, ["expert"] * 4, SEED, 0, 20_000)
    strengths = setup.ranker.strengths(deals.deals[:, hand_at(seat) :][:, :5] >> CARD_SHIFT)
    counts = (strengths >= hands.start) & (strengths < hands.stop)
    deals.paid[~counts] = 0

    def choose(rows):
        if deals.deals[rows[0], MOVES_MADE] != seat:
            return deals.safest_moves(shipped_weights(), rows)
        positions = deals.positions(rows)
        counts[rows] = positions.deals[:, KNOCKER] == NOBODY
        seen = features_of(positions)
        made = np.where(seen.legal, seen.hands, -1)
        made[[KNOCK, PASS]] = -1
        return np.full(len(rows), KNOCK) if knocks else made.argmax(axis=0)

    deals.play_out(choose)
    return deals.paid[counts] >> seat & 1


def expert_knocks():
    rows = []
    for seat, hands in ((0, "low pair"), (0, "middle pair"), (0, "advised"), (3, "advised")):
        ways = (_among_experts(seat, HANDS[hands], knocks) for knocks in (True, False))
        rows.append({"seat": seat + 1, "hands": hands} | _both_ways(*ways))
    return {"expert_knocks": rows}


def expert_seats():
    paid, _moves = play_deals(
        find_game("viuda-negra").setup(4, {}), ["expert"] * 4, SEED, 0, 10_000
    )
    return {"expert_seats": _by_seat(paid)}


def rebuys():
    rows, generator = [], Random(SEED)
    for offer, offers in OFFERS.items():
        for players in PLAYERS:
            for chips in (1, 2, 3):
                others, stakes = [(chips, 1)] * (players - 1), players + (offer == "second")
                back = rebuy_pots(others, offers, stakes, 1, generator, 60_000)
                place = {"offer": offer, "players": players, "chips": chips}
                rows.append(place | {"back": figure(back)})
    return {"rebuys": rows}


EXPERIMENTS = {
    each.__name__: each
    for each in (knocks, advice, seats, rebuys, expert_knocks, expert_seats, stud_starts)
}
