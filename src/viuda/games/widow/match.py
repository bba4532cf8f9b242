"""What carries over from one widow deal to the next, and who deals first."""

from random import Random

from viuda.cards import CARDS
from viuda.games.hand.event import Event
from viuda.games.hand.state import seats_after
from viuda.games.widow.deal import WidowSetup, WidowState
from viuda.games.widow.rules import WidowRules


def draw_for_dealer(players: int, generator: Random) -> tuple[int, tuple[Event, ...]]:
    """The lowest card deals, and those who tie for it draw again, with an `amount` of 1."""
    seats = list(range(players))
    events: list[Event] = []
    while len(seats) > 1:
        drawn = dict(zip(seats, generator.sample(CARDS, len(seats)), strict=True))
        again = int(bool(events))
        events += [Event("draw", seat, (card,), amount=again) for seat, card in drawn.items()]
        lowest = min(card.rank for card in drawn.values())
        seats = [seat for seat in seats if drawn[seat].rank == lowest]
    return seats[0], tuple(events)


def first_deal(
    rules: WidowRules, stacks: tuple[int, ...], generator: Random
) -> tuple[WidowSetup, tuple[Event, ...]]:
    if rules.draw_for_dealer:
        dealer, draw = draw_for_dealer(len(stacks), generator)
    else:
        dealer, draw = generator.randrange(len(stacks)), ()
    setup = WidowSetup(rules=rules, stacks=stacks, dealer=dealer, centre=0, rebuys=rules.rebuys)
    return setup, draw


def next_deal(rules: WidowRules, last: WidowState, stacks: tuple[int, ...]) -> WidowSetup:
    return WidowSetup(
        rules=rules,
        stacks=stacks,
        dealer=seats_after(last.setup.dealer, stacks)[0],
        centre=last.centre,
        rebuys=last.rebuys,
    )
