"""What a table action is made of. Its guards decide both "may I?" and "do it"."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from viuda.errors import MalformedError
from viuda.json_fields import Shape, read_fields
from viuda.languages import Text, _
from viuda.room.model.people import Person
from viuda.room.model.table import Table

# The default of a field for which null means something.
UNSAID = object()


class Asked(NamedTuple):
    """An action's fields, and a fresh key in case it grants one."""

    fields: Mapping[str, Any]
    key: str = ""
    key_until: float = 0

    def read(self, shape: type[Shape], code: str = "bad_request") -> Shape:
        """The fields as a dataclass, or a refusal with this code."""
        try:
            return read_fields(shape, dict(self.fields))
        except MalformedError as error:
            raise MalformedError(code, error.text) from None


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
