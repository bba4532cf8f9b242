"""A finished hand as it is kept: what happened and how it ended, not how to work that out."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from viuda.cards import parse_cards, write_cards
from viuda.games import GAMES, Event, Match, Result, State
from viuda.games.view import cards_seen, known
from viuda.games.wire import Json, result_from_json, result_json
from viuda.languages import DEFAULT
from viuda.records import Record


def dealing_data(state: State) -> Json:
    """The cards of a hand and the moves made, which are enough to play it again."""
    game, setup = GAMES[state.setup.game], state.setup
    moves = [str(move) for event in state.events if (move := game.notation.move_of(event))]
    result = state.result if state.finished else None
    chose_to_show = result and not result.hands and state.events[-1].kind == "show"
    return {
        "setup": game.notation.write_setup(setup),
        "order": list(setup.order),
        "size": len(setup.stacks),
        "stock": write_cards(state.stock or ()),
        "moves": moves,
        "shown": state.events[-1].seat if chose_to_show else None,
    }


def played_again(game: str, dealing: Mapping[str, Any]) -> Iterator[State]:
    """The hand after its deal, and after each move."""
    setup = GAMES[game].notation.read_setup(dealing["setup"])
    state = setup.seated(dealing["order"], dealing["size"]).begin(parse_cards(dealing["stock"]))
    yield state
    for move in dealing["moves"]:
        yield (state := state.play(move))
    if dealing.get("shown") is not None:
        yield state.show(dealing["shown"])


def events_data(events: tuple[Event, ...]) -> list[list[Any]]:
    return [
        [kind, seat, write_cards(known(cards)), write_cards(known(down)), amount]
        for kind, seat, cards, down, amount in events
    ]


def events_from_data(data: list[list[Any]]) -> tuple[Event, ...]:
    return tuple(
        Event(kind, seat, parse_cards(cards), parse_cards(down), amount)
        for kind, seat, cards, down, amount in data
    )


@dataclass(frozen=True, kw_only=True)
class PastHand:
    """`people` and `names` have an entry for each seat. `prelude` came before the cards."""

    number: int
    game: str
    people: tuple[int | None, ...]
    names: tuple[str, ...]
    first_event: int
    prelude: tuple[Event, ...]
    events: tuple[Event, ...]
    result: Result
    record: Record
    dealing: Json
    _told: dict[str, Json] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(
        cls,
        match: Match,
        number: int,
        people: tuple[int | None, ...],
        names: tuple[str, ...],
        first_event: int,
    ) -> Self:
        result = match.state.result
        assert result is not None
        return cls(
            number=number,
            game=match.game.name,
            people=people,
            names=names,
            first_event=first_event,
            prelude=match.prelude,
            events=match.state.events,
            result=result,
            record=Record.of(match.state, names),
            dealing=dealing_data(match.state),
        )

    def record_seen_by(self, seat: int | None) -> Record:
        return self.record.showing_only(cards_seen(self.events, seat))

    def told_result(self, language: str) -> Json:
        if language not in self._told:
            told = result_json(self.game, self.result, self.names, language)
            self._told[language] = {"hand": self.number, **told}
        return self._told[language]

    def to_text(self) -> str:
        result = {name: value for name, value in self.told_result(DEFAULT).items() if name != "why"}
        story = {
            "number": self.number,
            "game": self.game,
            "people": self.people,
            "names": self.names,
            "first_event": self.first_event,
            "prelude": events_data(self.prelude),
            "events": events_data(self.events),
            "result": result,
            "record": self.record.fields,
            "dealing": self.dealing,
        }
        return json.dumps(story, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> Self:
        story = json.loads(text)
        return cls(
            number=story["number"],
            game=story["game"],
            people=tuple(story["people"]),
            names=tuple(story["names"]),
            first_event=story["first_event"],
            prelude=events_from_data(story["prelude"]),
            events=events_from_data(story["events"]),
            result=result_from_json(story["result"]),
            record=Record(story["record"]),
            dealing=story["dealing"],
        )
