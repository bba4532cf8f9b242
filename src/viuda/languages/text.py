"""A sentence as data: its message and values now, its words when the reader is known."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from viuda.languages.catalogue import translations
from viuda.languages.choice import DEFAULT
from viuda.languages.money import Money

_AND_A_VALUE = re.compile(r"\by (?=\{(\w+)\})")
_AN_I_SOUND = re.compile("h?[ií](?![aeoáéó])", re.IGNORECASE)


@dataclass(frozen=True, slots=True, repr=False)
class Text:
    """`text.say("es")` gives it in Spanish and `str(text)` in English. Values may be texts."""

    message: str
    values: Mapping[str, object]
    context: str | None = None
    plural: str | None = None
    count: int = 0
    capital: bool = False

    def say(self, language: str) -> str:
        """With a region, as in "es_MX", amounts are written as they are there."""
        tongue = language.partition("_")[0]
        catalogue = translations(tongue)
        if self.plural is not None:
            pattern = catalogue.ngettext(self.message, self.plural, self.count)
        elif self.context is not None:
            pattern = catalogue.pgettext(self.context, self.message)
        else:
            pattern = catalogue.gettext(self.message)
        said = {
            name: value.say(language) if isinstance(value, Text | Money) else _isolated(value)
            for name, value in self.values.items()
        }
        words = (_with_e_for_y(pattern, said) if tongue == "es" else pattern).format_map(said)
        return words[:1].upper() + words[1:] if self.capital else words

    def with_numbers(self, names: Collection[str], said: Callable[[int], object]) -> "Text":
        """The same sentence, with the whole numbers under these names put another way."""
        values = dict(self.values)
        for name, value in values.items():
            if isinstance(value, Text):
                values[name] = value.with_numbers(names, said)
            elif isinstance(value, int) and name in names:
                values[name] = said(value)
        return replace(self, values=values)

    def __str__(self) -> str:
        return self.say(DEFAULT)

    def __repr__(self) -> str:
        return repr(str(self))


def _isolated(value: object) -> object:
    """A Hebrew or Arabic name would otherwise change places with the names and numbers near it."""
    if not isinstance(value, str) or value.isascii():
        return value
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in value)
    return f"\u2068{value}\u2069" if right_to_left else value


def _with_e_for_y(pattern: str, said: Mapping[str, object]) -> str:
    """Spanish says "Ana e Inés" and "Ana e Hilda", but "Ana y Iago"."""
    return _AND_A_VALUE.sub(
        lambda found: "e " if _AN_I_SOUND.match(str(said[found[1]])) else "y ", pattern
    )


def _(message: str, /, **values: object) -> Text:
    return Text(message, values)


def pgettext(context: str, message: str, /, **values: object) -> Text:
    """A message whose translation depends on where it stands."""
    return Text(message, values, context=context)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Text:
    """A message about a number of things, which it calls `{n}`."""
    return Text(singular, {"n": count, **values}, plural=plural, count=count)


def capitalised(text: Text) -> Text:
    return Text("{text}", {"text": text}, capital=True)


def listing(items: Iterable[object]) -> Text:
    """Join items as in "Ana, Bo and Cy"."""
    *others, last = list(items) or [""]
    if not others:
        return Text("{only}", {"only": last})
    values = {f"item{place}": item for place, item in enumerate(others)}
    first = Text(", ".join(f"{{{name}}}" for name in values), values)
    return _("{first} and {last}", first=first, last=last)
