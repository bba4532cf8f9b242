"""Taking a table action, which is anything but a move. A table's mode lists those that it has."""

from viuda.languages import _
from viuda.room.model.action import Action, Asked
from viuda.room.model.mode import MODES, mode_of
from viuda.room.model.people import Person
from viuda.room.model.refusals import ForbiddenError, not_host, not_now, unknown_action
from viuda.room.model.table import Table
from viuda.room.people import devices
from viuda.room.play.ending import kept_open
from viuda.room.play.turns import awaited

GRANTS = ("move_device", "hand_back")
# Who pays depends on who is here, so the roll is called before these.
STARTS = ("start", "rematch")
# Nobody wants to hand a tablet round nine people to ask for the next deal.
ASKED_TOGETHER = ("continue", "rematch")


def all_actions() -> dict[str, Action]:
    return {name: action for mode in MODES for name, action in mode.actions.items()}


def check_host(table: Table, person: Person) -> None:
    if person.id != table.host:
        raise not_host()


def act(table: Table, person: Person, name: str, asked: Asked) -> Table:
    mode = mode_of(table)
    action = mode.actions.get(name) or all_actions().get(name)
    if action is None:
        raise unknown_action(name)
    if action.hosts_only:
        check_host(table, person)
    if name not in mode.actions:
        raise not_now(mode.refusal)
    if unmet := action.unmet(table, person):
        raise not_now(unmet.otherwise)
    return action.do(table, person, asked)


def act_on_device(
    table: Table, token: str | None, who: int | None, name: str, asked: Asked
) -> Table:
    for person in _askers(table, token, who, name):
        table = act(table, person, name, asked)
    return table


def _askers(table: Table, token: str | None, who: int | None, action: str) -> list[Person]:
    """Whom an action is taken for. A device that names nobody asks to go on for all its people."""
    caller = table.caller(token, who)
    starts = action == "rematch" and caller.id == table.host
    if who is not None or action not in ASKED_TOGETHER or starts:
        return [caller]
    waited_for = awaited(table)
    return [each for each in table.sharers(caller) if each.id in waited_for] or [caller]


def open_actions(table: Table, person: Person) -> list[str]:
    hosts = person.id == table.host
    return [
        name
        for name, action in mode_of(table).actions.items()
        if (hosts or not action.hosts_only) and not action.unmet(table, person)
    ]


def may_delete(table: Table, person: Person) -> bool:
    hosts = person.id == table.host and devices.vouches(table, person)
    return hosts and not kept_open(table)


def check_may_delete(table: Table, person: Person) -> None:
    check_host(table, person)
    if why := kept_open(table):
        raise not_now(why)
    if not may_delete(table, person):
        raise ForbiddenError("not_host", _("Only the table's own host can delete it."))
