"""One hand's record."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from viuda.cards import Card
from viuda.errors import IllegalError, MalformedError, ViudaError, quoted
from viuda.games import GAMES, Event, Game, Setup, State, View
from viuda.games.options import whole_numbers
from viuda.games.view import cards_seen
from viuda.languages import Text, _, listing
from viuda.records.actions import apply_action, masked, write_actions

MOST_ACTIONS = 10_000

_OUR_FIELDS = ("variant", "actions", "players", "finishing_stacks", "house_rules")
# What PHH lets any record say, none of which bears on the play.
_NOTES = """
    author event url venue address city region postal_code country time time_zone
    time_zone_abbreviation day month year hand level seats seat_count table winnings currency
    currency_symbol ante_trimming_status time_limit time_banks
"""

_VARIANTS = {
    variant.lower(): (variant, game) for game in GAMES.values() for variant in game.variants
}


class RecordError(ViudaError):
    """A fault in a record. `action` is the number of the action at fault, from 1, or None."""

    action: int | None = None


class MalformedRecordError(RecordError, MalformedError):
    pass


class IllegalRecordError(RecordError, IllegalError):
    pass


def _located(error: ViudaError, text: Text, action: int | None = None) -> RecordError:
    kind = IllegalRecordError if isinstance(error, IllegalError) else MalformedRecordError
    fault = kind(error.code, text)
    fault.action = action
    return fault


@dataclass(frozen=True)
class Record:
    """A hand's fields as a file holds them. They are checked when the hand is replayed."""

    fields: Mapping[str, Any]

    @classmethod
    def of(cls, state: State, names: Sequence[str] | None = None) -> Self:
        """The record of a hand so far, with every card. `names` has a name for each seat."""
        return cls._written(state.setup, state, state.events, names)

    @classmethod
    def of_view(cls, view: View, names: Sequence[str] | None = None) -> Self:
        """The record of a hand so far, with `??` for every card that the view does not show."""
        game = GAMES[view.game]
        events = game.traced(view.events)
        return cls._written(game.notation.setup_of(view), view, events, names)

    @classmethod
    def _written(
        cls, setup: Setup, state: State | View, events: Sequence[Event], names: Sequence[str] | None
    ) -> Self:
        game, order = GAMES[setup.game], setup.order
        fields = game.notation.write_setup(setup)
        if names is not None:
            if len(names) < len(state.stacks):
                raise MalformedError("bad_field", _("players must list a name for each stack."))
            fields["players"] = [str(names[seat]) for seat in order]
        fields["actions"] = write_actions(game, events, order)
        if state.finished:
            fields["finishing_stacks"] = [state.stacks[seat] for seat in order]
        return cls(fields)

    @property
    def game(self) -> Game:
        return self._variant()[1]

    @property
    def names(self) -> list[str]:
        """What to call each player: their name in the record, else `p1`, `p2` and so on."""
        count = len(self._start().stacks)
        given = self.fields.get("players") or [""] * count
        return [name or f"p{place}" for place, name in enumerate(given, 1)]

    def seen_by(self, seat: int | None) -> Self:
        """This record with `??` for every card that `seat` never saw. `p1` is seat 0."""
        state = self.replay()
        record = self.of(state, self.fields.get("players"))
        return record.showing_only(cards_seen(state.view(seat, recall=True).events, seat))

    def showing_only(self, seen: Container[Card]) -> Self:
        actions = [masked(action, seen) for action in self.fields["actions"]]
        return type(self)({**self.fields, "actions": actions})

    def states(self) -> Iterator[State]:
        """The hand before any action, and after each. Raises RecordError at a fault."""
        state = self._start()
        yield state
        for number, action in enumerate(self.fields["actions"], 1):
            try:
                if not isinstance(action, str):
                    raise MalformedError("unknown_action", _("An action is text in quotes."))
                state = apply_action(state, action)
            except ViudaError as error:
                text = _(
                    "action {number} ({action}): {why}",
                    number=number,
                    action=quoted(action),
                    why=error.text,
                )
                raise _located(error, text, number) from None
            yield state
        self._check_finish(state)

    def replay(self) -> State:
        """The hand where the record ends."""
        for state in self.states():
            last = state
        return last

    def _variant(self) -> tuple[str, Game]:
        self._require("variant")
        name = self.fields["variant"]
        if not isinstance(name, str) or name.strip().lower() not in _VARIANTS:
            raise MalformedRecordError(
                "unknown_variant",
                _(
                    "Viuda does not play the variant {name}. It plays {variants}.",
                    name=quoted(name),
                    variants=listing(variant for variant, _game in _VARIANTS.values()),
                ),
            )
        return _VARIANTS[name.strip().lower()]

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self.fields:
                text = _("The field {name} is missing.", name=name)
                raise MalformedRecordError("missing_field", text)

    def _check_names(self, game: Game) -> None:
        """A misspelt or misplaced field would otherwise change the rules in silence."""
        known = {*_OUR_FIELDS, *_NOTES.split(), *game.record_fields, *game.optional_record_fields}
        for name in self.fields:
            if name not in known and not name.startswith("_"):
                text = _(
                    "A record of this game has no field {name}. House rules go in house_rules, "
                    "and a field that starts with _ is ignored.",
                    name=quoted(name),
                )
                raise MalformedRecordError("unknown_field", text)

    def _start(self) -> State:
        variant, game = self._variant()
        self._require(*game.record_fields, "actions")
        self._check_names(game)
        actions, players = self.fields["actions"], self.fields.get("players")
        if not isinstance(actions, list) or len(actions) > MOST_ACTIONS:
            text = _("actions must be a list of at most {most} actions.", most=MOST_ACTIONS)
            raise MalformedRecordError("bad_field", text)
        if not isinstance(self.fields.get("house_rules", {}), Mapping):
            raise MalformedRecordError("bad_field", _("house_rules must be a table."))
        try:
            setup = game.notation.read_setup({**self.fields, "variant": variant})
        except ViudaError as error:
            raise _located(error, error.text) from None
        if players is not None and (
            not isinstance(players, list)
            or len(players) != len(setup.stacks)
            or not all(isinstance(name, str) for name in players)
        ):
            raise MalformedRecordError("bad_field", _("players must list a name for each stack."))
        return setup.begin()

    def _check_finish(self, state: State) -> None:
        if "finishing_stacks" not in self.fields:
            return
        each = range(len(state.stacks), len(state.stacks) + 1)
        try:
            stated = whole_numbers("finishing_stacks", self.fields["finishing_stacks"], each, 0)
        except ViudaError as error:
            raise _located(error, error.text) from None
        if state.finished and stated != state.stacks:
            raise IllegalRecordError(
                "wrong_finishing_stacks",
                _(
                    "finishing_stacks says {stated}, but the hand ends with {stacks}.",
                    stated=list(stated),
                    stacks=list(state.stacks),
                ),
            )
