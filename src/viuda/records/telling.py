"""A replayed hand, as a line of JSON or in words, in its record's own unit."""

from collections.abc import Iterator, Sequence

from viuda.games import GAMES, Event, State
from viuda.games.wire import Json, legal_json, view_json
from viuda.languages import Text, _, listing
from viuda.records.chip_unit import WHOLE_CHIPS, Unit


def summary(state: State, unit: Unit = WHOLE_CHIPS) -> Json:
    """Where a record ends."""
    waiting = "d" if state.cards_due else None
    line: Json = unit.data(
        {
            "finished": state.finished,
            "stacks": list(state.stacks),
            "to_act": waiting if state.to_act is None else f"p{state.to_act + 1}",
            "legal": legal_json(state.view(state.to_act)),
            **GAMES[state.setup.game].notation.summary(state),
        }
    )
    return line


def seen(state: State, names: Sequence[str], reader: int | None, language: str, unit: Unit) -> Json:
    """Where a record ends, as `reader` sees it."""
    view, words = state.view(reader), GAMES[state.setup.game].words
    line: Json = unit.data(view_json(view, names, language))
    for event, written in zip(view.events, line["events"], strict=True):
        if text := words.tell(event, names):
            written["text"] = unit.text(text).say(language)
    return line


def told(
    state: State,
    names: Sequence[str],
    number: int,
    events: Sequence[Event],
    unit: Unit = WHOLE_CHIPS,
) -> Iterator[Text]:
    """The hand in words. `events` are the state's, or those that one reader saw."""
    game = GAMES[state.setup.game]
    yield _("Hand {number}: {game}", number=number, game=game.title)
    for event in events:
        if text := game.words.tell(event, names):
            yield unit.text(text)
    if result := state.result:
        yield from game.words.explain(result, names)
    if state.to_act is not None:
        yield _("The record ends with {name} to move.", name=names[state.to_act])
    elif not state.finished:
        yield _("The record ends before the hand does.")
    chips = [
        Text("{name} {stack}", {"name": name, "stack": unit.said(stack)})
        for name, stack in zip(names, state.stacks, strict=True)
    ]
    yield _("Chips: {chips}.", chips=listing(chips))
