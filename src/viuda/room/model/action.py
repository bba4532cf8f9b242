"""What a table action is made of. Its guards decide both "may I?" and "do it"."""

from collections.abc import Callable
from typing import NamedTuple

from viuda.games.wire import Json
from viuda.json_fields import Shape, read_fields
from viuda.languages import Text, _
from viuda.room.model.people import Person
from viuda.room.model.table import Table


class Asked(NamedTuple):
    """An action's fields, and a fresh key in case it grants one."""

    fields: Json
    key: str = ""
    key_until: float = 0

    def read(self, shape: type[Shape]) -> Shape:
        return read_fields(shape, self.fields)


class Guard(NamedTuple):
    holds: Callable[[Table, Person], object]
    otherwise: Text = _("That cannot be done just now.")


Do = Callable[[Table, Person, Asked], Table]


class Action(NamedTuple):
    do: Do
    guards: tuple[Guard, ...]
    hosts_only: bool

    def unmet(self, table: Table, person: Person) -> Guard | None:
        for guard in self.guards:
            if not guard.holds(table, person):
                return guard
        return None


def anybody(do: Do, *guards: Guard) -> Action:
    return Action(do, guards, hosts_only=False)


def the_host(do: Do, *guards: Guard) -> Action:
    return Action(do, guards, hosts_only=True)
