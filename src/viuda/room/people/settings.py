"""A person's own language and text size, which follow them on a shared device."""

from dataclasses import replace

from viuda.games.options import one_of
from viuda.json_fields import UNSAID, Unsaid
from viuda.languages import LANGUAGES
from viuda.room.model.people import Person
from viuda.room.model.table import Table

TEXT_SIZES = ("100", "150", "200")


def with_settings(
    table: Table,
    person: Person,
    language: str | Unsaid | None,
    text_size: int | str | Unsaid | None,
) -> Table:
    """What is unsaid stays, and None leaves it to the device."""
    language = person.language if language is UNSAID else language
    text_size = person.text_size if text_size is UNSAID else text_size
    code = None if language is None else one_of("language", language, LANGUAGES)
    size = None if text_size is None else int(one_of("text_size", str(text_size), TEXT_SIZES))
    return table.with_person(replace(person, language=code, text_size=size))
