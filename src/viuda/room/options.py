"""The house rules that belong to a table, whatever its game."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar

from viuda.errors import MalformedError, quoted
from viuda.games import Game
from viuda.games.options import Number, Option, Options, read_options
from viuda.languages import _


@dataclass(frozen=True)
class Decimal(Number):
    """A number to two decimals, with a point or a comma."""

    KIND: ClassVar[str] = "decimal"

    def read(self, value: object) -> Any:
        if value is None and self.default is None:
            return None
        number = value
        if isinstance(value, str) and re.fullmatch(
            r"[0-9]{0,9}([.,][0-9]{1,2}|[0-9])", value.strip()
        ):
            number = float(value.replace(",", "."))
        if (
            isinstance(number, int | float)
            and not isinstance(number, bool)
            and self.least <= number <= self.most
            and round(number, 2) == number
        ):
            return int(number) if number == int(number) else number
        raise MalformedError(
            "bad_option",
            _(
                "{name} must be a number from {least} to {most}, to two decimals, not {value}.",
                name=self.name,
                least=self.least,
                most=self.most,
                value=quoted(value),
            ),
        )


_NOT_DEALT = ({"real_cards": [True]},)
TABLE_OPTIONS = (
    Option("real_cards", _("Real cards: the table only keeps the score"), False),
    Decimal("stake", _("Stake"), 1, least=0, most=10**6),
    Number("timer", _("Seconds for each move"), None, most=86_400, moot_when=_NOT_DEALT),
    Decimal("pace", _("Seconds that a bot takes"), 1.5, least=0, most=60, moot_when=_NOT_DEALT),
    Option("learning", _("Learning mode: hints, and the wild rank named"), False),
)


def table_options(game: Game) -> tuple[Option, ...]:
    return (*game.options, *TABLE_OPTIONS)


def game_options(game: Game, options: Options) -> Options:
    return {option.name: options[option.name] for option in game.options}


def changed_options(game: Game, old: Options, given: object) -> Options:
    """The options for `game`: those given, then those of `old` that it has."""
    if not isinstance(given, dict):
        raise MalformedError("bad_option", _("options must be an object of names and values."))
    offered = table_options(game)
    kept = {option.name: old[option.name] for option in offered if option.name in old}
    return read_options(offered, kept | given)


def for_another_game(options: Options) -> Options:
    """What a table keeps when it changes its game. The new game's house rules are its own."""
    kept = {"chips", *(option.name for option in TABLE_OPTIONS)}
    return {name: value for name, value in options.items() if name in kept}
