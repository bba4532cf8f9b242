"""House rules: what a host may set, and reading what they sent."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from numbers import Integral
from typing import Any, ClassVar, Literal, SupportsInt, cast

from viuda.errors import MalformedError, quoted
from viuda.languages import Text, _, listing
from viuda.view_types.offer import OptionView

Options = Mapping[str, Any]

MOST_CHIPS = 10**9
# Stacks grow past MOST_CHIPS in play. A browser holds whole numbers exactly up to 9 * 10**15.
MOST_IN_A_HAND = 10**15


def whole_number(name: object, value: object, least: int, most: int) -> int:
    typed = isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,18}\s*", value, re.ASCII)
    counted = isinstance(value, Integral) and not isinstance(value, bool)
    if typed or counted or (isinstance(value, float) and value.is_integer()):
        number = int(cast(SupportsInt, value))
        if least <= number <= most:
            return number
    raise MalformedError(
        "bad_option",
        _(
            "{name} must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=quoted(value),
        ),
    )


def whole_numbers(
    name: object, values: object, count: range, least: int, most: int = MOST_IN_A_HAND
) -> tuple[int, ...]:
    if not isinstance(values, list | tuple) or len(values) not in count:
        size = f"{count[0]}–{count[-1]}" if len(count) > 1 else count[0]
        raise MalformedError(
            "bad_option", _("{name} must be a list of {size} numbers.", name=name, size=size)
        )
    each = _("Each number in {name}", name=name)
    return tuple(whole_number(each, value, least, most) for value in values)


def as_name(value: object) -> str:
    """`Pot limit` and `pot_limit` as `pot-limit`."""
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else ""


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    key = as_name(value)
    if key in choices:
        return key
    raise MalformedError(
        "bad_option",
        _(
            "{name} cannot be {value}. The choices are {choices}.",
            name=name,
            value=quoted(value),
            choices=listing(choices),
        ),
    )


@dataclass(frozen=True)
class Option:
    """A house rule that is on or off. Its subclasses take other values.

    A form asks `question`, or else `label`, with the `common` ones first. `choices` has words for
    the values, under their JSON. The rule makes no difference when any entry of `moot_when` holds:
    each names other options, and the values that they must all be among. Where a game is played
    `in_money`, the rule holds `amounts` of it, or is the chips that follow from the `stake`.
    """

    KIND: ClassVar[str] = "flag"

    name: str
    label: Text
    default: Any
    choices: Mapping[str, Text] = field(default_factory=dict)
    _rest: KW_ONLY
    question: Text | None = None
    common: bool = False
    moot_when: tuple[Mapping[str, Sequence[Any]], ...] = ()
    in_money: Literal["amounts", "stake"] | None = None

    def read(self, value: object) -> Any:
        if isinstance(value, bool):
            return value
        raise MalformedError(
            "bad_option",
            _("{name} must be true or false, not {value}.", name=self.name, value=quoted(value)),
        )

    def describe(self, language: str) -> OptionView:
        """What a form needs to offer this option."""
        told: OptionView = {
            "name": self.name,
            "kind": self.KIND,
            "label": self.label.say(language),
            "question": (self.question or self.label).say(language),
            "default": self.default,
            "common": self.common,
            "moot_when": list(self.moot_when),
        }
        if self.choices:
            told["choices"] = {value: words.say(language) for value, words in self.choices.items()}
        if self.in_money:
            told["in_money"] = self.in_money
        return told


@dataclass(frozen=True)
class Number(Option):
    """A whole number. If the default is None, so may the value be, for "off"."""

    KIND: ClassVar[str] = "number"

    least: int = 1
    most: int = MOST_CHIPS

    def read(self, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        return whole_number(self.name, value, self.least, self.most)

    def describe(self, language: str) -> OptionView:
        return {**super().describe(language), "least": self.least, "most": self.most}


@dataclass(frozen=True)
class Numbers(Option):
    """A list of up to `longest` whole numbers."""

    KIND: ClassVar[str] = "numbers"

    least: int = 1
    most: int = MOST_CHIPS
    longest: int = 1

    def read(self, value: object) -> list[int]:
        return list(whole_numbers(self.name, value, range(self.longest + 1), self.least, self.most))

    def describe(self, language: str) -> OptionView:
        told = super().describe(language)
        return {**told, "least": self.least, "most": self.most, "longest": self.longest}


@dataclass(frozen=True)
class Choice(Option):
    KIND: ClassVar[str] = "choice"

    def read(self, value: object) -> str:
        return one_of(self.name, value, self.choices)


def read_options(offered: Sequence[Option], given: Options) -> dict[str, Any]:
    """A value for every option offered. One that is not offered is refused."""
    values = {
        option.name: option.read(given[option.name]) if option.name in given else option.default
        for option in offered
    }
    for name in given:
        if name not in values:
            text = (
                _(
                    "There is no house rule {name} here. There are {names}.",
                    name=quoted(name),
                    names=listing(values),
                )
                if values
                else _("There is no house rule {name} here.", name=quoted(name))
            )
            raise MalformedError("unknown_option", text)
    return values
