"""What a record counts in: whole chips, or hundredths of one. The engine knows only integers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Self

from viuda.errors import MalformedError, quoted
from viuda.games import Game
from viuda.games.options import MOST_IN_A_HAND
from viuda.languages import Text, _, pgettext

HUNDREDTH = 0.01

# Three decimals are not read: "1.000" may well mean a thousand. Many more are a float's noise.
_TYPED = re.compile(r"[0-9]{1,18}|[0-9]{0,18}[.,]([0-9]{1,2}|[0-9]{10,20})")
_NOISE = Decimal("1e-7")


@dataclass(frozen=True)
class Unit:
    """`names` are those under which the game's fields, JSON and sentences hold chips."""

    names: frozenset[str]
    hundredths: bool

    @classmethod
    def of(cls, game: Game, fields: Mapping[str, Any]) -> Self:
        """Hundredths, if `chip` says so or the hand begins with a fraction."""
        if "chip" in fields:
            if (chip := _hundredths(fields["chip"])) not in (1, 100):
                text = _("chip must be 1 or 0.01, not {value}.", value=quoted(fields["chip"]))
                raise MalformedError("bad_field", text)
            return cls(game.chip_names, hundredths=chip == 1)
        lists = [fields[name] for name in game.record_fields if name in game.chip_names]
        amounts = [amount for each in lists if isinstance(each, list) for amount in each]
        return cls(game.chip_names, hundredths=any(map(_has_fraction, amounts)))

    def read(self, name: str, value: Any) -> Any:
        """A record's field, as the engine counts it."""
        if not self.hundredths or name not in self.names:
            return value
        return list(map(_counted, value)) if isinstance(value, list) else _counted(value)

    def read_amount(self, word: str) -> str:
        """The amount of a move, as the engine counts it."""
        if self.hundredths:
            return str(_counted(word))
        if self.names and _has_fraction(word):
            text = _(
                "{amount} is not a whole number of chips. To count in hundredths, add chip = 0.01.",
                amount=quoted(word),
            )
            raise MalformedError("bad_amount", text)
        return word

    def number(self, chips: int) -> int | float:
        """One of the engine's amounts, as the record counts it."""
        if not self.hundredths:
            return chips
        return chips / 100 if chips % 100 else chips // 100

    def data(self, data: Any, counted: bool = False) -> Any:
        """Fields or JSON from the engine, as the record counts."""
        if not self.hundredths:
            return data
        if isinstance(data, dict):
            return {
                name: self.data(value, counted or name in self.names)
                for name, value in data.items()
            }
        if isinstance(data, list):
            return [self.data(value, counted) for value in data]
        return self.number(data) if counted and isinstance(data, int) else data

    def text(self, text: Text) -> Text:
        """A sentence from the engine, as the record counts."""
        return text.with_numbers(self.names, self.said) if self.hundredths else text

    def said(self, chips: int) -> Text | int:
        """An amount for a sentence, with the decimal sign of its reader's language."""
        whole, part = divmod(chips, 100 if self.hundredths else 1)
        if not part:
            return whole
        decimals = f"{part:02}".rstrip("0")
        return pgettext("decimal number", "{whole}.{tenths}", whole=whole, tenths=decimals)


WHOLE_CHIPS = Unit(frozenset(), hundredths=False)


def _hundredths(value: object) -> int | None:
    """None for anything but an amount that a hand may hold, to two decimals."""
    typed = str(value).strip() if isinstance(value, str | float | Decimal) else ""
    if isinstance(value, int) and not isinstance(value, bool):
        exact = Decimal(100 * value if value.bit_length() < 64 else -1)
    elif _TYPED.fullmatch(typed):
        exact = 100 * Decimal(typed.replace(",", "."))
    else:
        return None
    in_range = 0 <= exact <= 2 * MOST_IN_A_HAND
    return round(exact) if in_range and abs(exact - round(exact)) < _NOISE else None


def _has_fraction(value: object) -> bool:
    hundredths = _hundredths(value)
    if hundredths is None:
        return isinstance(value, float) and not value.is_integer()
    return hundredths % 100 != 0


def _counted(value: object) -> int:
    hundredths = _hundredths(value)
    if hundredths is None:
        text = _(
            "{amount} is not an amount from 0 to {most}, to two decimals.",
            amount=quoted(value),
            most=MOST_IN_A_HAND // 100,
        )
        raise MalformedError("bad_amount", text)
    return hundredths
