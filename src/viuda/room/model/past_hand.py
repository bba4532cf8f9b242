"""A finished hand as it is kept: what happened and how it ended, so that it needs no rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from viuda.games import GAMES, Event, Match, Result, Setup, State
from viuda.games.wire import result_json
from viuda.records import Record
from viuda.view_types.board import ResultView


class Opening(NamedTuple):
    """How a hand began: its record's fields, and the seats of `p1`, `p2` and so on among `size`."""

    fields: Mapping[str, Any]
    order: tuple[int, ...]
    size: int

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(GAMES[setup.game].notation.write_setup(setup), setup.order, len(setup.stacks))

    def setup(self, game: str) -> Setup:
        return GAMES[game].notation.read_setup(self.fields).seated(self.order, self.size)


@dataclass(frozen=True, kw_only=True)
class PastHand:
    """`people` and `names` have an entry for each seat. `prelude` came before the cards."""

    number: int
    game: str
    clockwise: bool
    people: tuple[int | None, ...]
    names: tuple[str, ...]
    first_event: int
    opening: Opening
    prelude: tuple[Event, ...]
    events: tuple[Event, ...]
    result: Result
    record: Record
    _told: dict[str, ResultView] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @classmethod
    def of(
        cls,
        match: Match,
        number: int,
        people: tuple[int | None, ...],
        names: tuple[str, ...],
        first_event: int,
        currency: str | None = None,
    ) -> Self:
        result = match.state.result
        assert result is not None
        return cls(
            number=number,
            game=match.game.name,
            clockwise=match.game.clockwise_under(match.options),
            people=people,
            names=names,
            first_event=first_event,
            opening=Opening.of(match.state.setup),
            prelude=match.prelude,
            events=match.state.events,
            result=result,
            record=_record(match.state, names, currency),
        )

    def shown(self, state: State) -> Self:
        """The same hand, after its winner has chosen to show."""
        return replace(
            self, events=state.events, record=_record(state, self.names, self.record.currency)
        )

    def steps(self) -> Iterator[State]:
        """The hand after its deal and after each move, from what happened."""
        return GAMES[self.game].retold(self.opening.setup(self.game), self.events, self.result)

    @cached_property
    def end(self) -> State:
        *_earlier, state = self.steps()
        return state

    def record_seen_by(self, seat: int | None) -> Record:
        return self.record.retold_to(seat, self.events, self.opening.order)

    def told_result(self, language: str) -> ResultView:
        if language not in self._told:
            self._told[language] = told_result(
                self.game, self.result, self.number, self.names, language
            )
        return self._told[language]


def _record(state: State, names: tuple[str, ...], currency: str | None) -> Record:
    return Record.in_money(state, names, currency) if currency else Record.of(state, names)


def told_result(
    game: str, result: Result, hand: int, names: tuple[str, ...], language: str
) -> ResultView:
    """It has the names of those who played the hand, since their seats may have changed hands."""
    return {"hand": hand, "names": names, **result_json(game, result, names, language)}
