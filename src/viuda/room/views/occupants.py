"""Who is in each seat, with their chips and their state. Everybody sees the same."""

from collections.abc import Container, Mapping

from viuda.room.model.mode import mode_of
from viuda.room.model.people import Person
from viuda.room.model.phases import Dealing, Finished, Lobby, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.money import buy_ins, stakes
from viuda.room.people.faces import faces
from viuda.room.people.seating import idles
from viuda.room.play.turns import awaited, stood_in_for
from viuda.view_types.table import Occupant

_NOBODY = Person(id=0, name="")


def occupants(table: Table) -> list[Occupant]:
    waited_for, rebought, worn = awaited(table), stakes.rebought(table), faces(table)
    return [
        _seat(table, number, seat, waited_for, rebought, worn)
        for number, seat in enumerate(table.phase.seats)
    ]


def _seat(
    table: Table,
    number: int,
    seat: Seat | None,
    waited_for: list[int],
    rebought: Container[int],
    worn: Mapping[int, str],
) -> Occupant:
    phase, state = table.phase, seat and seat.state
    person = table.people[seat.person] if seat else _NOBODY
    playing = phase if seat and isinstance(phase, Dealing) else None
    kept = bool(playing and not playing.has_paid(number))
    return {
        "name": person.name,
        "chips": _chips(table, number),
        "person": seat.person if seat else None,
        "bot": person.bot,
        "face": worn.get(person.id),
        "stand_in": stood_in_for(table, person),
        "absent": person.away and mode_of(table).needs_devices,
        "sitting_out": kept or state is SeatState.SITTING_OUT,
        "idle": bool(playing and idles(playing, number)),
        "leaving": state is SeatState.LEAVING,
        "awaited": person.id in waited_for,
        "kept": kept,
        "rebought": person.id in rebought,
        "buying": bool(playing and person.id in playing.comings.buying),
        "owes_blind": bool(playing and person.id in playing.comings.owing),
    }


def _chips(table: Table, seat: int) -> int:
    match phase := table.phase:
        case Lobby():
            return buy_ins.chips(table, table.people[phase.seats[seat].person])
        case Finished():
            return phase.chips[seat]
    return phase.tally.stacks[seat]
