"""A stored widow deal, which opens as it was played whatever the rules say now."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from viuda.games.hand.event import Event
from viuda.games.hand.result import Result
from viuda.games.hand.retelling import step_by_step
from viuda.games.hand.state import with_item
from viuda.games.widow.deal import WidowSetup, WidowState
from viuda.games.widow.wilds import wrapped


@dataclass(frozen=True, kw_only=True, repr=False)
class RetoldDeal(WidowState):
    ending: Result = field(compare=False)

    @property
    def result(self) -> Result | None:
        return self.ending if self.shown else None


def retold(setup: WidowSetup, events: Sequence[Event], result: Result) -> Iterator[RetoldDeal]:
    start = RetoldDeal(
        setup=setup,
        stacks=setup.stacks,
        cards=((),) * len(setup.stacks),
        centre=setup.centre,
        rebuys=setup.rebuys,
        ending=result,
    )
    return step_by_step(start, events, result, _apply)


def _apply(state: RetoldDeal, event: Event) -> RetoldDeal:
    kind, seat, cards, down, amount = event
    if seat is None:
        return state._with(widow=cards or down, widow_open=bool(cards), passes=0)
    hand, widow = state.cards[seat], state.widow
    if state.VERBS.move_of(event) and not state.shown:
        passes = state.passes + 1 if kind == "pass" else 0
        state = state._with(moves_made=state.moves_made + 1, passes=passes)
    match kind:
        case "deal":
            return state._with(cards=with_item(state.cards, seat, down))
        case "knock":
            return state._with(knocker=seat)
        case "take" | "retake":
            hands = with_item(state.cards, seat, widow)
            return state._with(cards=hands, widow=hand, widow_open=True)
        case "swap":
            give, take = cards
            return state._with(
                cards=with_item(state.cards, seat, with_item(hand, hand.index(give), take)),
                widow=with_item(widow, widow.index(take), give),
            )
        case "show":
            return state._with(shown=(*state.shown, seat))
        case "pay":
            centre = state.centre + amount
            return state._with(
                stacks=with_item(state.stacks, seat, state.stacks[seat] - amount),
                centre=wrapped(centre) if state.setup.rules.wilds else centre,
                losers=(*state.losers, seat),
            )
        case "rebuy":
            stacks = with_item(state.stacks, seat, state.stacks[seat] + amount)
            return state._with(stacks=stacks, rebuys=state.rebuys[1:])
    return state
