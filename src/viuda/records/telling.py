"""A replayed hand, as a line of JSON or in words."""

from collections.abc import Iterator, Sequence
from typing import Any

from viuda.games import GAMES, State
from viuda.games.wire import legal_json
from viuda.languages import Text, _, listing


def summary(state: State) -> dict[str, Any]:
    """Where a record ends."""
    waiting = "d" if state.cards_due else None
    return {
        "finished": state.finished,
        "stacks": list(state.stacks),
        "to_act": waiting if state.to_act is None else f"p{state.to_act + 1}",
        "legal": legal_json(state.view(state.to_act)),
        **GAMES[state.setup.game].notation.summary(state),
    }


def told(state: State, names: Sequence[str], number: int, reader: int | None) -> Iterator[Text]:
    """The hand as `reader` saw it, or with None, with every card that the record names."""
    game = GAMES[state.setup.game]
    yield _("Hand {number}: {game}", number=number, game=game.title)
    for event in state.events if reader is None else state.view(reader, recall=True).events:
        if text := game.words.tell(event, names):
            yield text
    if result := state.result:
        yield from game.words.explain(result, names)
    if state.to_act is not None:
        yield _("The record ends with {name} to move.", name=names[state.to_act])
    elif not state.finished:
        yield _("The record ends before the hand does.")
    chips = listing(f"{name} {stack}" for name, stack in zip(names, state.stacks, strict=True))
    yield _("Chips: {chips}.", chips=chips)
