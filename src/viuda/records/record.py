"""One hand's record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from viuda.errors import IllegalError, MalformedError, ViudaError, quoted
from viuda.games import GAMES, Event, Game, Setup, State, View
from viuda.games.hand.view import visible_events
from viuda.games.options import whole_numbers
from viuda.languages import Text, _, listing
from viuda.languages.money import is_currency
from viuda.records.actions import apply_action, write_actions
from viuda.records.chip_unit import HUNDREDTH, WHOLE_CHIPS, Unit

MOST_ACTIONS = 10_000

_OUR_FIELDS = ("variant", "actions", "players", "finishing_stacks", "house_rules")
# What PHH lets any record say, none of which bears on the play.
_NOTES = """
    author event url venue address city region postal_code country time time_zone
    time_zone_abbreviation day month year hand level seats seat_count table winnings currency
    currency_symbol ante_trimming_status time_limit time_banks
"""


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


def _players(names: Sequence[str], order: Sequence[int], seats: int) -> list[str]:
    # Text is a sequence too, and would name a player after each letter.
    if isinstance(names, str | bytes | bytearray) or not hasattr(names, "__getitem__"):
        text = _('names must be a list such as ["Ana", "Bo"], not {names}.', names=quoted(names))
        raise MalformedError("bad_field", text)
    if len(names) < seats:
        raise MalformedError("bad_field", _("players must list a name for each stack."))
    return [str(names[seat]) for seat in order]


@dataclass(frozen=True)
class Record:
    """A hand's fields as a file holds them. They are checked when the hand is replayed."""

    fields: Mapping[str, Any]

    def __post_init__(self) -> None:
        if not isinstance(self.fields, Mapping):
            text = _("A Record is made from a dict of fields. Read text with parse_records.")
            raise MalformedRecordError("bad_argument", text)

    @classmethod
    def of(cls, state: State, names: Sequence[str] | None = None) -> Self:
        """The record of a hand so far, with every card. `names` has a name for each seat."""
        if not isinstance(state, State):
            text = _("Record.of takes a state, such as match.state, and Record.of_view a view.")
            raise MalformedError("bad_argument", text)
        return cls._written(state.setup, state, state.events, names)

    @classmethod
    def in_money(cls, state: State, names: Sequence[str], currency: str) -> Self:
        """As `of`, for a hand whose chips are hundredths of a currency."""
        unit = Unit(GAMES[state.setup.game].chip_names, hundredths=True)
        record = cls._written(state.setup, state, state.events, names, unit)
        return cls({**record.fields, "currency": currency})

    @classmethod
    def of_view(cls, view: View, names: Sequence[str] | None = None) -> Self:
        """The record of a hand so far, with `??` for every card that the view does not show."""
        if not isinstance(view, View):
            text = _("Record.of takes a state, such as match.state, and Record.of_view a view.")
            raise MalformedError("bad_argument", text)
        return cls._written(GAMES[view.game].notation.setup_of(view), view, view.events, names)

    @classmethod
    def _written(
        cls,
        setup: Setup,
        state: State | View,
        events: Sequence[Event],
        names: Sequence[str] | None,
        unit: Unit = WHOLE_CHIPS,
    ) -> Self:
        game, order = GAMES[setup.game], setup.order
        fields = game.notation.write_setup(setup)
        if unit.hundredths:
            fields["chip"] = HUNDREDTH
        if names is not None:
            fields["players"] = _players(names, order, len(state.stacks))
        fields["actions"] = write_actions(game, events, order, unit)
        if state.finished:
            fields["finishing_stacks"] = [state.stacks[seat] for seat in order]
        return cls(unit.data(fields))

    @property
    def chip(self) -> float:
        """What one of the engine's chips is in this record: 1, or 0.01."""
        return self.unit.number(1)

    @property
    def currency(self) -> str | None:
        """The currency whose hundredths the engine's chips are, if the record names one."""
        code = self.fields.get("currency")
        return (
            code if isinstance(code, str) and self.unit.hundredths and is_currency(code) else None
        )

    @property
    def unit(self) -> Unit:
        game = self.game
        try:
            return Unit.of(game, self.fields)
        except ViudaError as error:
            raise _located(error, error.text) from None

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
        events = self.game.in_hindsight(state.view(seat, recall=True).events)
        return self._written(state.setup, state, events, self.fields.get("players"), self.unit)

    def retold_to(self, seat: int | None, events: Sequence[Event], order: Sequence[int]) -> Self:
        """As `seen_by`, from the hand's stored events and with no replaying.

        Seats are those of the table where it was played, and `order` lists them from `p1`.
        """
        seen = self.game.in_hindsight(visible_events(events, seat))
        actions = write_actions(self.game, seen, order, self.unit)
        return type(self)({**self.fields, "actions": actions})

    def states(self) -> Iterator[State]:
        """The hand before any action, and after each. Raises RecordError at a fault."""
        state, unit = self._start(), self.unit
        yield state
        for number, action in enumerate(self.fields["actions"], 1):
            try:
                if not isinstance(action, str):
                    raise MalformedError("unknown_action", _("An action is text in quotes."))
                state = apply_action(state, action, unit)
            except ViudaError as error:
                text = _(
                    "action {number} ({action}): {why}",
                    number=number,
                    action=quoted(action),
                    why=unit.text(error.text),
                )
                raise _located(error, text, number) from None
            yield state
        self._check_finish(state, unit)

    def replay(self) -> State:
        """The hand where the record ends."""
        for state in self.states():
            last = state
        return last

    def _variant(self) -> tuple[str, Game]:
        self._require("variant")
        name = self.fields["variant"]
        variants = {each.lower(): (each, game) for game in GAMES.values() for each in game.variants}
        if not isinstance(name, str) or name.strip().lower() not in variants:
            raise MalformedRecordError(
                "unknown_variant",
                _(
                    "Viuda does not play the variant {name}. It plays {variants}.",
                    name=quoted(name),
                    variants=listing(variant for variant, _game in variants.values()),
                ),
            )
        return variants[name.strip().lower()]

    def _require(self, *names: str) -> None:
        for name in names:
            if name not in self.fields:
                text = _("The field {name} is missing.", name=name)
                raise MalformedRecordError("missing_field", text)

    def _check_names(self, game: Game) -> None:
        """A misspelt or misplaced field would otherwise change the rules in silence."""
        known = {*_OUR_FIELDS, *_NOTES.split(), *game.record_fields, *game.optional_record_fields}
        if game.chip_names:
            known.add("chip")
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
        unit = self.unit
        try:
            counted = {name: unit.read(name, value) for name, value in self.fields.items()}
            setup = game.notation.read_setup(counted | {"variant": variant})
        except ViudaError as error:
            raise _located(error, unit.text(error.text)) from None
        if players is not None and (
            not isinstance(players, list)
            or len(players) != len(setup.stacks)
            or not all(isinstance(name, str) for name in players)
        ):
            raise MalformedRecordError("bad_field", _("players must list a name for each stack."))
        return setup.begin()

    def _check_finish(self, state: State, unit: Unit) -> None:
        if "finishing_stacks" not in self.fields:
            return
        each = range(len(state.stacks), len(state.stacks) + 1)
        try:
            counted = unit.read("finishing_stacks", self.fields["finishing_stacks"])
            stated = whole_numbers("finishing_stacks", counted, each, 0)
        except ViudaError as error:
            raise _located(error, error.text) from None
        if state.finished and stated != state.stacks:
            raise IllegalRecordError(
                "wrong_finishing_stacks",
                _(
                    "finishing_stacks says {stated}, but the hand ends with {stacks}.",
                    stated=str([unit.number(stack) for stack in stated]),
                    stacks=str([unit.number(stack) for stack in state.stacks]),
                ),
            )
