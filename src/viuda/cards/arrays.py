"""Ranking by table lookup, for arrays of hands and inside kernels. Importing this loads Numba.

Each card has a key, and a hand's key is the sum of its cards' keys, so changing a card is one
subtraction and one addition. The low bits of the sum tell the hand's ranks, and the high bits count
each suit, where a wild counts for all four. A ranker's whole table takes 84 kB, and
without jokers a third of that is never read.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from viuda.cards.best_hand import best_strength
from viuda.cards.card import JOKER, JOKERS, RANKS
from viuda.cards.deck import Deck
from viuda.cards.keys import RANK_BITS, RANK_KEYS
from viuda.compiling import kernel, whole
from viuda.errors import MalformedError
from viuda.languages import _

# What `lookup_table` makes: a key for each card, and a strength for each sum of keys.
Lookup = NDArray[np.int32]

_EACH_SUIT = 0b001_001_001_001

# The sums are sparse. Their low bits choose a row, and the rows are slid together into each
# other's gaps. A table holds the cards' keys, where each row starts, and then the strengths:
# first of mixed suits, then of one suit.
_ROW_BITS = 10
_ROWS_AT = 64
_STRENGTHS_AT = _ROWS_AT + (1 << _ROW_BITS)
_PLACES = 9984


class Ranking(Protocol):
    """What is needed here of a `Ranker`."""

    dealt_from: Deck
    wild: str | None

    def strength(self, cards: Sequence[int]) -> int: ...


@kernel(inline=True)
def card_key(table: Lookup, card: int) -> int:
    return whole(table[card & 63])


@kernel(inline=True)
def key_strength(table: Lookup, key: int) -> int:
    """The strength of the five cards whose keys add up to `key`."""
    suits = key >> RANK_BITS
    # Of the counts from 0 to 5, only 5 has both its first and its third bit set.
    suited = suits & suits >> 2 & _EACH_SUIT
    row = table[_ROWS_AT + (key & (1 << _ROW_BITS) - 1)]
    column = (key & (1 << RANK_BITS) - 1) >> _ROW_BITS
    return whole(table[np.uint32(row + column + (_PLACES if suited else 0))])


@kernel(inline=True)
def hand_strength(table: Lookup, a: int, b: int, c: int, d: int, e: int) -> int:
    """The strength of five different cards of the deck, which are not checked."""
    key = card_key(table, a) + card_key(table, b) + card_key(table, c)
    return key_strength(table, key + card_key(table, d) + card_key(table, e))


def lookup_table(ranker: Ranking) -> Lookup:
    """What the kernels above need in order to give the same numbers as `ranker.strength`."""
    return _table(ranker.dealt_from, ranker.wild)


def rank_array(ranker: Ranking, hands: ArrayLike) -> NDArray[np.int32]:
    """The strength of each row of an array of shape (n, 5)."""
    given = _whole_numbers(hands)
    # Anything outside a byte must stay outside the deck, not wrap round into it.
    cards = given if given.dtype == np.uint8 else np.where((given < 0) | (given > 63), 63, given)
    flat = np.ascontiguousarray(cards, np.uint8).reshape(-1)
    flat.flags.writeable = False  # One compiled version serves read-only arrays too.
    strengths = np.empty(len(given), np.int32)
    deck = sum(1 << card for card in ranker.dealt_from.cards)
    row = _rank_rows(lookup_table(ranker), deck, flat, strengths)
    if row < len(given):
        try:
            ranker.strength(given[row].tolist())
        except MalformedError as error:
            text = _("Row {row}: {why}", row=row, why=error.text)
            raise MalformedError(error.code, text) from None
    return strengths


def _whole_numbers(hands: ArrayLike) -> NDArray[np.integer]:
    try:
        array = np.asarray(hands)
    except ValueError:
        text = _("Hands need an array of shape (n, 5), and these rows differ in length.")
        raise MalformedError("wrong_count", text) from None
    if array.shape in ((0,), (0, 5)):
        return np.empty((0, 5), np.uint8)
    if array.ndim != 2 or array.shape[1] != 5:
        text = _("Hands need an array of shape (n, 5), not {shape}.", shape=array.shape)
        raise MalformedError("wrong_count", text)
    if array.dtype.kind not in "iu":
        text = _("Cards are whole numbers from 0 to 53, not {kind}.", kind=array.dtype.name)
        raise MalformedError("bad_card", text)
    return array


@kernel
def _rank_rows(table: Lookup, deck: int, cards: NDArray[np.uint8], strengths: Lookup) -> int:
    """Returns the first faulty row, or the number of rows. `deck` has a bit for each card."""
    for row in range(len(strengths)):
        key = held = added = together = 0
        for place in range(5):
            card = whole(cards[np.uint64(5 * row + place)])
            key += card_key(table, card)
            held |= 1 << (card & 63)
            added += 1 << (card & 63)
            together |= card
        if (held & deck != added) | (together > 63):
            return row
        strengths[row] = key_strength(table, key)
    return len(strengths)


@cache
def _layout(jokers: bool) -> tuple[list[int], dict[tuple[int, ...], int]]:
    """Where each row starts, and the place of each set of five ranks."""
    rows = defaultdict(list)
    for ranks in combinations_with_replacement(range(len(RANKS) + jokers), 5):
        if ranks[0] != ranks[4] and ranks.count(JOKER) <= len(JOKERS):
            column, row = divmod(sum([RANK_KEYS[rank] for rank in ranks]), 1 << _ROW_BITS)
            rows[row].append((column, ranks))
    starts, used = [0] * (1 << _ROW_BITS), 0
    places: dict[tuple[int, ...], int] = {}
    for row in sorted(rows, key=lambda row: -len(rows[row])):
        blocked = 0
        for column, _ranks in rows[row]:
            blocked |= used >> column
        start = (~blocked & blocked + 1).bit_length() - 1
        starts[row] = _STRENGTHS_AT + start
        for column, ranks in rows[row]:
            used |= 1 << start + column
            places[ranks] = starts[row] + column
    assert used.bit_length() <= _PLACES
    return starts, places


@cache
def _table(deck: Deck, wild: str | None) -> Lookup:
    starts, places = _layout(deck.jokers > 0)
    wilds = (JOKER,) if wild is None else (JOKER, RANKS.index(wild))
    table = np.zeros(_STRENGTHS_AT + 2 * _PLACES, np.int32)
    table[_ROWS_AT:_STRENGTHS_AT] = starts
    for card in deck.cards:
        suits = _EACH_SUIT if card.rank in wilds else 1 << 3 * card.suit
        table[card] = suits << RANK_BITS | RANK_KEYS[card.rank]
    for ranks, place in places.items():
        if ranks[0] >= deck.lowest_rank:
            plain = [rank for rank in ranks if rank not in wilds]
            table[place] = best_strength(deck, plain, suited=False)
            if len(set(plain)) == len(plain):
                table[place + _PLACES] = best_strength(deck, plain, suited=True)
    return table
