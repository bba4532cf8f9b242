"""How each person on a shared device likes to read: their language and text size."""

from collections.abc import Mapping
from dataclasses import replace

from viuda.games.options import one_of
from viuda.languages import LANGUAGES
from viuda.room.model.people import Person
from viuda.room.model.table import Table

TEXT_SIZES = ("100", "150", "200")


def with_settings(table: Table, person: Person, given: Mapping[str, object]) -> Table:
    """What is not given stays, and None leaves it to the device."""
    language = given.get("language", person.language)
    text_size = given.get("text_size", person.text_size)
    code = None if language is None else one_of("language", language, LANGUAGES)
    size = None if text_size is None else int(one_of("text_size", str(text_size), TEXT_SIZES))
    return table.with_person(replace(person, language=code, text_size=size))
