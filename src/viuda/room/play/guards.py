"""What an action is made of. One guard for each decides both "may I?" and "do it"."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from viuda.languages import Text, _
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Lobby, Playing, SeatState
from viuda.room.model.refusals import ForbiddenError
from viuda.room.model.table import Table


class Asked(NamedTuple):
    """An action's fields, and a fresh key in case it grants one."""

    fields: Mapping[str, Any]
    key: str = ""
    key_until: float = 0


class Guard(NamedTuple):
    holds: Callable[[Table, Person], object]
    otherwise: Text = _("That cannot be done just now.")


class Action(NamedTuple):
    do: Callable[[Table, Person, Asked], Table]
    guards: tuple[Guard, ...] = ()


def is_seated(table: Table, person: Person) -> bool:
    return table.state_of(person) not in (None, SeatState.LEAVING)


def check_host(table: Table, person: Person) -> None:
    if person.id != table.host:
        raise ForbiddenError("not_host", _("Only the host can do that."))


LOBBY = Guard(lambda t, p: isinstance(t.phase, Lobby), _("The game has already started."))
PLAYING = Guard(lambda t, p: isinstance(t.phase, Playing), _("No game is being played."))
FINISHED = Guard(lambda t, p: isinstance(t.phase, Finished), _("The game is not over."))
SEATED = Guard(is_seated, _("You have no seat."))
