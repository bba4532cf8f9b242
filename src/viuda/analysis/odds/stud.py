"""The share of the pot that each of some stud hands can expect."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb, prod

import numpy as np

from viuda.analysis.simulation.tally import NINETY_FIVE
from viuda.cards import DECKS, Card, Deck, Ranker
from viuda.cards.arrays import card_key, lookup_table
from viuda.cards.reading import repeated
from viuda.errors import MalformedError
from viuda.games import GAMES
from viuda.games.stud.rules import deck_for
from viuda.kernels.chance import kernel_seed, new_stream
from viuda.kernels.stud.equity import Numbers, count_all, count_sample
from viuda.languages import _

Hands = Sequence[Sequence[Card]]

SAMPLES = 4_000_000
_BATCH = 200_000
# Counting is about a second's work at these limits: the endings of one hand, and their product.
_MOST_ENDINGS, _MOST_TRIED = 300_000, 300_000_000


@dataclass(frozen=True)
class Equity:
    """`ci` is half the 95% interval of each share, and 0 when every run-out was counted."""

    deck: int
    shares: tuple[float, ...]
    ci: tuple[float, ...]
    exact: bool
    run_outs: int


def stud_equity(
    hands: Hands,
    deck: int | None = None,
    dead: Sequence[Card] = (),
    seed: int = 0,
    progress: Callable[[int], object] = lambda samples: None,
    ace_low: bool = True,
) -> Equity:
    """Deal every hand out to five cards. By default the deck is the one for so many players."""
    GAMES["stud"].check_players(len(hands))
    ranker = Ranker(deck_for(len(hands)) if deck is None else deck, ace_low=ace_low)
    unseen = _unseen(hands, dead, ranker.deck)
    endings = [comb(len(unseen), 5 - len(hand)) for hand in hands]
    exact = max(endings) <= _MOST_ENDINGS and prod(endings) <= _MOST_TRIED
    wins, room = np.zeros((len(hands), 8), np.int64), np.zeros((3, 8), np.int64)
    if exact:
        cards, strengths = np.hstack([_endings(hand, unseen, ranker) for hand in hands])
        count_all(cards, strengths, np.cumsum([0, *endings], dtype=np.int64), room, wins)
    else:
        table, left = lookup_table(ranker), np.array(unseen, np.int64)
        keys = np.array([sum(card_key(table, int(card)) for card in hand) for hand in hands])
        missing = np.array([5 - len(hand) for hand in hands])
        for done in range(0, SAMPLES, _BATCH):
            batch_seed = kernel_seed(seed * SAMPLES + done)
            count_sample(table, keys, missing, left, batch_seed, _BATCH, room, wins, new_stream())
            progress(done + _BATCH)
    counts, sharers = wins[:, 1:], np.arange(1, 8)
    run_outs = int((counts.sum(axis=0) // sharers).sum())
    shares, squares = ((counts / sharers**power).sum(axis=1) / run_outs for power in (1, 2))
    ci = (not exact) * NINETY_FIVE * np.sqrt(np.maximum(squares - shares**2, 0) / run_outs)
    return Equity(ranker.deck, tuple(shares.tolist()), tuple(ci.tolist()), exact, run_outs)


def _unseen(hands: Hands, dead: Sequence[Card], deck: int) -> list[Card]:
    unseen = list(DECKS[deck])
    for card in [card for cards in (*hands, dead) for card in cards]:
        if card not in unseen:
            raise repeated(card) if card in DECKS[deck] else Deck(deck).refusal(card)
        unseen.remove(card)
    if len(unseen) < sum(5 - len(hand) for hand in hands):
        raise MalformedError("too_many_dead", _("Too few cards are left to finish the hands."))
    return unseen


def _endings(hand: Sequence[Card], unseen: Sequence[Card], ranker: Ranker) -> Numbers:
    """Each way to finish a hand: a row of the new cards as bits, and a row of strengths."""
    finished = np.array([(*hand, *new) for new in combinations(unseen, 5 - len(hand))], np.int64)
    return np.array([(1 << finished[:, len(hand) :]).sum(axis=1), ranker.strengths(finished)])
