"""The protocol that every kind of table meets. The kinds themselves are in `room/modes/`."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from viuda.languages import Text
from viuda.room.model.action import Action
from viuda.room.model.people import Person
from viuda.room.model.phases import Lobby
from viuda.room.model.table import Table
from viuda.view_types.table import ModeFields, Occupant, TableBoard


class Waiting(NamedTuple):
    """`people` are those who can end the wait, if they are known."""

    reason: str
    people: list[int]
    text: Text


class Mode(Protocol):
    """A mode keeps nothing itself. What has a value or a body here, it need not repeat."""

    actions: Mapping[str, Action]
    # Why it takes no other action.
    refusal: Text
    # People play on their own devices, so they can be away, and nobody else can seat them.
    needs_devices: bool = True
    # Nobody takes or gives up a seat at will.
    fixed_seats: bool = False
    # Every seat is dealt in, and no deal waits for anybody.
    against_the_clock: bool = False
    # A club ends an open-ended game that is left lying after its night.
    ends_with_the_night: bool = False

    def fits(self, table: Table) -> bool: ...

    def start(self, table: Table, lobby: Lobby) -> Table: ...

    def move(self, table: Table, person: Person, text: str) -> Table: ...

    def settled(self, table: Table) -> Table:
        """A game in play, after all that follows by itself from a change."""

    def waiting(self, table: Table) -> Waiting | None:
        """What a game in play waits for."""

    def ended(self, table: Table, by: int | None) -> Table:
        """A game in play, ended as it stands so that it can be booked."""

    def keeps_open(self, table: Table) -> Text | None:
        """Why a game in play cannot be ended from outside, so that its table must stay."""
        return None

    def shared(self, table: Table) -> int:
        """The hundredths that its game's counts were short by, if that was shared."""
        return 0

    def knows_places(self, table: Table) -> bool:
        """Whether people go out of its games one by one. If not, their results place them."""
        return table.game.losers_pay or not table.options.get("open_ended")

    def most_seats(self, table: Table) -> int:
        return table.game.players[-1]

    def lets_deal(self, table: Table) -> bool:
        return True

    def before_deal(self, table: Table) -> Table:
        return table

    def without_its_club(self, table: Table) -> Table:
        return table

    def view_fields(self, table: Table, language: str) -> ModeFields:
        """What it adds to everybody's view."""
        return {}

    def board(
        self, table: Table, person: Person | None, seats: list[Occupant], language: str
    ) -> TableBoard | None:
        """What it draws in place of a dealt hand, if anything."""
        return None


# `room/modes/` fills it.
MODES: list[Mode] = []


def mode_of(table: Table) -> Mode:
    for mode in MODES:
        if mode.fits(table):
            return mode
    raise LookupError("no mode fits the table")


def offers(table: Table, action: str) -> bool:
    return action in mode_of(table).actions
