"""The other players' hidden cards, drawn so that each hand is as strong as the network expects."""

from dataclasses import replace
from random import Random

import numpy as np

from viuda.analysis.coach.widow.risks import MoveRisks
from viuda.cards.card import EVERY_CARD
from viuda.games import Event, WidowView
from viuda.kernels.widow.hand_tables import STEPS, hand_tables
from viuda.kernels.widow.layout import wild_number
from viuda.kernels.widow.position import traced_hands, unseen_cards

_GUESSES = 2048


def with_hands_shown(view: WidowView, generator: Random) -> WidowView:
    """For the seat on turn. Those who have not moved yet are left to chance."""
    tables, luck = hand_tables(), np.random.default_rng(generator.getrandbits(64))
    traced, unseen, shows = traced_hands(view), np.array(unseen_cards(view)), []
    for seat, reaches in MoveRisks(view).holding.items():
        if view.order.index(seat) >= view.moves_made:
            continue
        hidden = luck.permuted(np.tile(unseen, (_GUESSES, 1)), axis=1)[:, : 5 - len(traced[seat])]
        hands = np.hstack([np.tile(np.array(traced[seat], np.intp), (_GUESSES, 1)), hidden])
        piles = tables.gather(tables.cards(hands.T, np.array(wild_number(view.wild))))
        steps = tables.scale(piles).astype(np.intp)
        expected = np.maximum(-np.diff(reaches, append=0), 1e-6)
        weights = expected[steps] / np.bincount(steps, minlength=len(STEPS))[steps]
        hand = luck.choice(hands, p=weights / weights.sum())
        unseen = np.setdiff1d(unseen, hand)
        shows.append(Event("show", seat, tuple(EVERY_CARD[card] for card in hand)))
    return replace(view, events=(*view.events, *shows))
