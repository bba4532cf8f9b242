"""A stored hand of stud, which opens as it was played whatever the rules say now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from viuda.games.hand.event import Event
from viuda.games.hand.result import Result
from viuda.games.hand.retelling import step_by_step
from viuda.games.hand.state import with_item
from viuda.games.stud.betting import Betting
from viuda.games.stud.hand import StudSetup, StudState
from viuda.games.stud.rules import HELD_IN_ROUND


@dataclass(frozen=True, kw_only=True, repr=False)
class RetoldHand(StudState):
    ending: Result = field(compare=False)

    @property
    def result(self) -> Result | None:
        return self.ending if self.finished else None


def retold(setup: StudSetup, events: Sequence[Event], result: Result) -> Iterator[RetoldHand]:
    no_bets = (0,) * len(setup.stacks)
    start = RetoldHand(
        setup=setup,
        stacks=setup.stacks,
        cards=((),) * len(setup.stacks),
        betting=Betting.after_blinds(setup.limit, setup.order, setup.stacks, no_bets, 0),
        ending=result,
    )
    return step_by_step(start, events, result, _apply)


def _apply(state: RetoldHand, event: Event) -> RetoldHand:
    kind, seat, up, down, amount = event
    assert seat is not None
    betting = state.betting
    collected = betting._with(bets=(0,) * len(betting.bets), collected=betting.pot)
    match kind:
        case "deal":
            hand = state.cards[seat] + down + up
            number = 1 + sum(len(hand) > held for held in HELD_IN_ROUND)
            return state._with(
                cards=with_item(state.cards, seat, hand),
                round=number,
                betting=betting if number == 1 else collected,
            )
        case "small_blind" | "big_blind" | "call":
            return _paid(state, seat, amount)
        case "bet" | "raise":
            return _paid(state, seat, amount - betting.bets[seat])
        case "refund":
            return _paid(state, seat, -amount)
        case "fold":
            live = tuple(other for other in betting.live if other != seat)
            return state._with(betting=betting._with(live=live))
        case "win":
            stacks = with_item(state.stacks, seat, state.stacks[seat] + amount)
            return state._with(stacks=stacks, betting=collected, pots=state.ending.pots)
    return state


def _paid(state: RetoldHand, seat: int, chips: int) -> RetoldHand:
    stacks = with_item(state.stacks, seat, state.stacks[seat] - chips)
    bets = with_item(state.betting.bets, seat, state.betting.bets[seat] + chips)
    return state._with(stacks=stacks, betting=state.betting._with(stacks=stacks, bets=bets))
