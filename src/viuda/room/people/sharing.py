"""Several people on one device: what it does for all of them, and how each likes to read."""

from collections.abc import Mapping
from dataclasses import replace

from viuda.games.options import one_of
from viuda.languages import LANGUAGES
from viuda.room.model.people import Person
from viuda.room.model.table import Table
from viuda.room.play.turns import awaited

# Nobody wants to hand a tablet round nine people to ask for the next deal.
ASKED_TOGETHER = ("continue", "rematch")
TEXT_SIZES = ("100", "150", "200")


def askers(table: Table, token: str | None, who: int | None, action: str) -> list[Person]:
    """Whom an action is taken for. A device that names nobody asks to go on for all its people."""
    caller = table.caller(token, who)
    starts = action == "rematch" and caller.id == table.host
    if who is not None or action not in ASKED_TOGETHER or starts:
        return [caller]
    waited_for = awaited(table)
    return [each for each in table.sharers(caller) if each.id in waited_for] or [caller]


def with_settings(table: Table, person: Person, given: Mapping[str, object]) -> Table:
    """What is not given stays, and None leaves it to the device."""
    language = given.get("language", person.language)
    text_size = given.get("text_size", person.text_size)
    code = None if language is None else one_of("language", language, LANGUAGES)
    size = None if text_size is None else int(one_of("text_size", str(text_size), TEXT_SIZES))
    return table.with_person(replace(person, language=code, text_size=size))
