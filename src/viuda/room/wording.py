"""The engine's sentences as a table says them: with its numbers for hands, and its amounts."""

from functools import lru_cache

from viuda.games import GAMES, Event
from viuda.games.wire import Json, event_fields
from viuda.languages import Text
from viuda.languages.money import Money


def with_amounts(text: Text, game: str) -> Text:
    return text.with_numbers(GAMES[game].chip_names, lambda chips: Money(100 * chips))


def told_event(game: str, event: Event, names: tuple[str, ...], language: str, hand: int) -> Json:
    # A game counts its hands from 1, but a table's pages know each by the table's own number.
    worded = event._replace(amount=hand) if event.kind == "hand" else event
    return {"hand": hand, **event_fields(event), "text": _words(game, worded, names, language)}


# Most events, such as a call or a knock, come again hand after hand.
@lru_cache(maxsize=10_000)
def _words(game: str, event: Event, names: tuple[str, ...], language: str) -> str | None:
    text = GAMES[game].words.tell(event, names)
    return with_amounts(text, game).say(language) if text else None
