"""A hand of stud that fits what one seat has seen."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from viuda.errors import IllegalError
from viuda.games.hand.named_cards import Piles, filled
from viuda.games.hand.state import starting_from
from viuda.games.stud.hand import StudState
from viuda.games.stud.notation import setup_of
from viuda.games.stud.rules import HELD_IN_ROUND, ROUNDS, VERBS
from viuda.games.stud.view import StudView
from viuda.languages import _

# Far more than the least likely run of up-cards needs. Only a made-up view uses them all.
MOST_TRIES = 5_000_000


class Opening(NamedTuple):
    """Who was in as a round began, which of them had chips, and who moved first."""

    round: int
    live: tuple[int, ...]
    with_chips: tuple[int, ...]
    first: int

    def fits(self, hands: Piles, seats: int) -> bool:
        held = HELD_IN_ROUND[self.round - 1]
        cards = [hands.get(seat, ())[:held] for seat in range(seats)]
        opener = ROUNDS[self.round - 1].opener(self.live, cards)
        return starting_from(opener, self.with_chips)[0] == self.first


def sample(view: StudView, generator: Random) -> StudState:
    state = setup_of(view).deal_named(_hands(view, generator), generator)
    for event in view.events:
        if move := VERBS.move_of(event):
            state = state.play(move)
    # At a showdown all have shown by now. A lone winner may choose to, and a record may muck.
    mucked = _seats(view, "muck")
    for seat in _seats(view, "show") if mucked or len(view.live) == 1 else ():
        state = state.show(seat)
    for seat in mucked:
        state = state.muck(seat)
    return state


def _seats(view: StudView, told: str) -> list[int]:
    return [seat for kind, seat, *_rest in view.events if kind == told and seat is not None]


def _hands(view: StudView, generator: Random) -> Piles:
    """Up-cards that were collected once decided who opened, so not just any will do for them."""
    seen: Piles = {seat: view.cards[seat] for seat in view.order}
    if not any(None in hand[1:4] for hand in seen.values()):
        return seen
    openings, deck = list(_openings(view)), view.ranker.dealt_from
    for _try in range(MOST_TRIES):
        hands = filled(seen, view.order, deck, generator)
        if all(opening.fits(hands, len(view.stacks)) for opening in openings):
            return hands
    raise IllegalError("no_sample", _("No deal fits this view."))


def _openings(view: StudView) -> Iterator[Opening]:
    live, all_in, held, opened = list(view.order), set(), dict.fromkeys(view.order, 0), 1
    for event in view.events:
        kind, seat, up, down, _amount = event
        assert seat is not None
        held[seat] += len(up + down) if kind == "deal" else 0
        if VERBS.move_of(event) and (number := HELD_IN_ROUND.index(held[seat]) + 1) > opened:
            opened = number
            yield Opening(number, tuple(live), tuple(at for at in live if at not in all_in), seat)
        if kind == "fold":
            live.remove(seat)
        elif kind == "all_in":
            all_in.add(seat)
        elif kind == "refund":
            all_in.discard(seat)
