"""Finished hands, as one person saw them."""

from collections.abc import Iterable
from functools import lru_cache

from viuda.games import GAMES, Event
from viuda.games.view import visible_events
from viuda.games.wire import Json, board_json, event_json
from viuda.room.past_hand import PastHand, played_again
from viuda.room.table import Person


def reader_of(hand: PastHand, person: Person | None) -> int | None:
    """The seat whose cards this person saw. Whoever sat there later did not."""
    if person is None or person.id not in hand.people or hand.number < person.sees_from:
        return None
    return hand.people.index(person.id)


def told_events(
    game: str,
    events: Iterable[Event],
    names: tuple[str, ...],
    language: str,
    hand: int,
    before: int,
) -> list[Json]:
    return [
        {"id": number, "hand": hand, **_told(game, event, names, language)}
        for number, event in enumerate(events, before + 1)
    ]


# Most events, such as a call or a knock, come again hand after hand.
_told = lru_cache(maxsize=10_000)(event_json)


def hand_json(hand: PastHand, person: Person | None, language: str) -> Json:
    events = hand.prelude + visible_events(hand.events, reader_of(hand, person))
    return {
        "hand": hand.number,
        "game": hand.game,
        "names": hand.names,
        "events": told_events(
            hand.game, events, hand.names, language, hand.number, hand.first_event
        ),
        "result": hand.told_result(language),
    }


def replay_json(hand: PastHand, person: Person | None, language: str) -> Json:
    reader, told = reader_of(hand, person), hand_json(hand, person, language)
    steps, start = [], 0
    for state in played_again(hand.game, hand.dealing):
        end = len(hand.prelude) + len(state.events)
        board = board_json(state.view(reader, recall=True), hand.names, language, learning=True)
        steps.append({**board, "events": told["events"][start:end]})
        start = end
    return {**told, "you": reader, "clockwise": GAMES[hand.game].clockwise, "steps": steps}
