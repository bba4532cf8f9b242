"""The engine's sentences as a table says them: with its numbers for hands, and its amounts."""

from collections.abc import Iterable
from functools import lru_cache

from viuda.games import GAMES, Event
from viuda.games.wire import event_fields
from viuda.languages.money import chips_written
from viuda.view_types.board import EventView


def told_events(
    game: str,
    events: Iterable[Event],
    names: tuple[str, ...],
    language: str,
    hand: int,
    before: int,
    currency: str | None = None,
) -> list[EventView]:
    """Numbered from the one after `before`."""
    told: list[EventView] = []
    for number, event in enumerate(events, before + 1):
        # A game counts its hands from 1, but a table's pages know each by the table's own number.
        worded = event._replace(amount=hand) if event.kind == "hand" else event
        text = _words(game, worded, names, language, currency)
        told.append({"id": number, "hand": hand, **event_fields(event), "text": text})
    return told


# Most events, such as a call or a knock, come again hand after hand.
@lru_cache(maxsize=10_000)
def _words(
    game: str, event: Event, names: tuple[str, ...], language: str, currency: str | None
) -> str | None:
    text = GAMES[game].words.tell(event, names)
    if text is None:
        return None
    return text.with_numbers(GAMES[game].chip_names, chips_written(currency)).say(language)
