"""The simple bots for stud. The kernels repeat them, and tests hold the two to the same moves."""

from itertools import islice
from random import Random

from viuda.cards import DECKS
from viuda.games import Move
from viuda.games.hand.view import known
from viuda.games.stud.rules import CALL, FOLD, RAISE
from viuda.games.stud.view import StudView

SAMPLES = 100


def caller(view: StudView, generator: Random) -> Move:
    return CALL


def raiser(view: StudView, generator: Random) -> Move:
    """Makes the least raise whenever it may."""
    return CALL if view.min_to is None else Move(RAISE, amount=view.min_to)


def easy(view: StudView, generator: Random) -> Move:
    """Looks only at its own cards, calls too much and seldom raises."""
    ranks = [card.rank for card in view.hand]
    paired = len(set(ranks)) < len(ranks)
    if paired and view.min_to is not None and generator.random() < 0.25:
        return Move(RAISE, amount=view.min_to)
    if view.call and not paired and generator.random() < 0.12 * view.round:
        return FOLD
    return CALL


def steady(view: StudView, generator: Random) -> Move:
    """Calls when its chance of winning beats the pot odds, and bets its good hands."""
    assert view.you is not None and view.call is not None
    chance = winning_chance(view, generator)
    fair = 1 / len(view.live)
    # It takes a better hand to raise than to bet, and better still to raise again.
    nerve = 0.6 if view.bets[view.you] > view.blinds[1] else 0.45 if view.call else 0.25
    if view.min_to is not None and chance > fair + (1 - fair) * nerve:
        return Move(RAISE, amount=view.raise_to(0.6))
    return CALL if chance * (view.pot + view.call) >= view.call else FOLD


def winning_chance(view: StudView, generator: Random) -> float:
    """The reader's share of showdowns, with the unseen cards dealt at random."""
    seen = {card for hand in view.cards for card in hand}
    unseen = [card for card in DECKS[view.deck] if card not in seen]
    hands = [known(view.cards[seat]) for seat in view.live]
    mine = view.live.index(view.you)
    missing = sum(5 - len(hand) for hand in hands)
    strength, won = view.ranker.strength, 0.0
    for _sample in range(SAMPLES):
        drawn = iter(generator.sample(unseen, missing))
        strengths = [strength([*hand, *islice(drawn, 5 - len(hand))]) for hand in hands]
        if strengths[mine] == max(strengths):
            won += 1 / strengths.count(strengths[mine])
    return won / SAMPLES
