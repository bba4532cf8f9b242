"""The rules of one widow deal again, for speed. Tests play them against the engine.

A deal is one array: its rules, how far it has come, then the widow and each hand. It holds the
cards' keys, since ranking needs no more. Seats are places in the order of play, the dealer last.
"""

import numpy as np
from numpy.typing import NDArray

from viuda.cards.arrays import Lookup, key_strength
from viuda.cards.keys import RANK_BITS
from viuda.compiling import kernel, whole
from viuda.errors import IllegalError
from viuda.games.widow import rules as sheet
from viuda.games.widow.rules import MOST_LAPS, WidowRules
from viuda.languages import _

Deal = NDArray[np.int64]

PLAYERS, CARDS = range(2)
CLOSED_KNOCKING, CLOSED_PASSING, TURNING_UP, OPEN_PASSING, ALL_BUT_BEST_PAY = range(2, 7)
TO_ACT, MOVES_MADE, PASSES, KNOCKER, OPEN = range(7, 12)
WIDOW = 12
HANDS = WIDOW + 5
MOST_PLAYERS = 9
SIZE = 64
NOBODY = -1

# A swap is SWAP + 5 * (the place given from the hand) + (the place taken from the widow).
KNOCK, TAKE, PASS, SWAP = range(4)


# The rules that `new_deal` reads, and those that cannot change who pays in one deal.
_PLAYED = {"wilds", "jokers", "closed_moves", "all_pass", "all_but_best_pay", "open_passing"}
_BESIDE_THE_PLAY = {"rebuys", "rebuy_stakes", "clockwise"}


def supports(rules: WidowRules, players: int) -> bool:
    """Whether these kernels play such a deal. A rule that they do not know must be as usual."""
    usual = sheet.VARIANTS[rules.name].house_rules()
    changed = {name for name, value in rules.house_rules().items() if value != usual.get(name)}
    return (
        players <= MOST_PLAYERS
        and changed <= _PLAYED | _BESIDE_THE_PLAY
        and rules.closed_moves in ("knock", "pass", "both")
        and rules.all_pass in ("show", "open")
    )


def new_deal(rules: WidowRules, players: int) -> Deal:
    """A deal under these rules, before its cards."""
    if not supports(rules, players):
        raise IllegalError("no_kernel", _("The expert and the coach do not know these rules."))
    deal = np.zeros(SIZE, np.int64)
    deal[PLAYERS] = players
    deal[CARDS] = len(rules.ranker(None).dealt_from.cards)
    deal[CLOSED_KNOCKING] = sheet.KNOCK in rules.moves_while_closed
    deal[CLOSED_PASSING] = sheet.PASS in rules.moves_while_closed
    deal[TURNING_UP] = rules.all_pass == "open"
    deal[OPEN_PASSING] = rules.open_passing
    deal[ALL_BUT_BEST_PAY] = rules.all_but_best_pay
    deal[KNOCKER] = NOBODY
    return deal


@kernel(inline=True)
def hand_at(seat: int) -> int:
    # The mask tells the compiler that no index is negative.
    return HANDS + 5 * (seat & 15)


@kernel(inline=True)
def pile_key(deal: Deal, at: int) -> int:
    return whole(deal[at] + deal[at + 1] + deal[at + 2] + deal[at + 3] + deal[at + 4])


@kernel(inline=True)
def has_four_of_a_suit(key: int) -> bool:
    """Or five. Above its ranks a key counts each suit in three bits."""
    return bool(key >> RANK_BITS & 0b100_100_100_100)


@kernel(inline=True)
def copy_deal(source: Deal, target: Deal) -> None:
    for at in range(HANDS + 5 * source[PLAYERS]):
        target[at] = source[at]


@kernel(inline=True)
def must_knock(deal: Deal) -> bool:
    return bool(deal[KNOCKER] == NOBODY and deal[MOVES_MADE] >= MOST_LAPS * deal[PLAYERS])


@kernel(inline=True)
def is_over(deal: Deal) -> bool:
    return bool(deal[TO_ACT] == deal[KNOCKER] or deal[PASSES] == deal[PLAYERS])


@kernel(inline=True)
def make_move(deal: Deal, move: int) -> None:
    seat = deal[TO_ACT]
    hand = hand_at(seat)
    if move >= SWAP:
        give, take = hand + ((move - SWAP) & 31) // 5, WIDOW + ((move - SWAP) & 31) % 5
        deal[give], deal[take] = deal[take], deal[give]
    elif move == TAKE:
        for place in range(5):
            deal[hand + place], deal[WIDOW + place] = deal[WIDOW + place], deal[hand + place]
        deal[OPEN] = 1
    elif move == KNOCK and deal[KNOCKER] == NOBODY:
        deal[KNOCKER] = seat
    deal[PASSES] = deal[PASSES] + 1 if move == PASS else 0
    if deal[PASSES] == deal[PLAYERS] and deal[TURNING_UP] and not deal[OPEN]:
        deal[OPEN], deal[PASSES] = 1, 0
    deal[MOVES_MADE] += 1
    deal[TO_ACT] = seat + 1 if seat + 1 < deal[PLAYERS] else 0


@kernel(inline=True)
def payers(table: Lookup, deal: Deal) -> int:
    """A bit for each seat that pays at the showdown."""
    lowest, best = 1 << 30, -1
    at_lowest = at_best = 0
    for seat in range(deal[PLAYERS]):
        strength = key_strength(table, pile_key(deal, hand_at(seat)))
        at_lowest = (0 if strength < lowest else at_lowest) | (strength <= lowest) << seat
        at_best = (0 if strength > best else at_best) | (strength >= best) << seat
        lowest, best = min(lowest, strength), max(best, strength)
    if deal[ALL_BUT_BEST_PAY] and not deal[OPEN] and deal[KNOCKER] == NOBODY:
        return whole((1 << deal[PLAYERS]) - 1 - at_best)
    return at_lowest & ~at_best
