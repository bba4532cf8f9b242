"""A stored hand, step by step, taken on the word of its events."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from viuda.games.hand.event import Event
from viuda.games.hand.result import Result
from viuda.games.hand.state import State

Told = TypeVar("Told", bound=State)


def step_by_step(
    start: Told, events: Sequence[Event], result: Result, apply: Callable[[Told, Event], Told]
) -> Iterator[Told]:
    """The hand before each move, at its end, and after a last show that was made by choice.

    `apply` does to a state what an event says, without asking whether the rules allow it.
    """
    state = start
    for place, event in enumerate(events):
        so_far = tuple(events[:place])
        if start.VERBS.move_of(event):
            yield state._with(events=so_far, to_act=event.seat)
        elif event.kind == "show" and not result.hands:
            yield state._with(events=so_far, finished=True)
        state = apply(state, event)
    yield state._with(events=tuple(events), finished=True)
