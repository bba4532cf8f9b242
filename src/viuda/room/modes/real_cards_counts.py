"""Counting real chips at the end of a game, and sharing a miscount."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from viuda.errors import IllegalError, MalformedError
from viuda.games.options import MOST_IN_A_HAND, whole_number
from viuda.games.score import Counted
from viuda.languages import _
from viuda.languages.money import Money, chips_written, step_of
from viuda.room.model.action import Asked
from viuda.room.model.ledger import rounded
from viuda.room.model.people import Person
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping
from viuda.room.modes.score_keeping import score_of
from viuda.room.people.chat import announce


@dataclass(frozen=True)
class Counts:
    """Each count is checked by itself, so that its refusal names the player."""

    chips: Annotated[tuple[object, ...], "bad_counts"] = ()
    leaving: Annotated[bool | None, "bad_counts"] = None
    share: Annotated[bool | None, "bad_counts"] = False


def _count(table: Table, name: str, given: object) -> int:
    count, step = whole_number(name, given, 0, MOST_IN_A_HAND), step_of(table.played_in)
    # A game that was bought into with fractions could not add up without them.
    if count % step and not any(paid % step for paid in score_of(table).paid_for):
        said = {"name": name, "currency": table.played_in, "value": Money(count)}
        text = _("The count for {name} must be a whole amount of {currency}, not {value}.", **said)
        raise MalformedError("bad_counts", text)
    return count


def enter_counts(table: Table, person: Person, asked: Asked) -> Table:
    given, names = asked.read(Counts), score_keeping.seat_names(table)
    if len(given.chips) != len(names):
        raise MalformedError(
            "bad_counts",
            _("chips must have a count for each of the {size} seats.", size=len(names)),
        )
    counts = [
        None if count is None else _count(table, name, count)
        for name, count in zip(names, given.chips, strict=True)
    ]
    shared = _shared(table, counts) if given.share else ()
    try:
        table = score_keeping.enter(table, Counted(tuple(counts), given.leaving, shared))
    except IllegalError as error:
        text = error.text.with_numbers(error.text.values, chips_written(table.played_in))
        raise IllegalError(error.code, text) from None
    return announce(table, "shared", person) if shared else table


def _shared(table: Table, counts: Sequence[int | None]) -> tuple[int, ...]:
    """What each count gains or loses so that they add up. Nothing, if that cannot be done."""
    score = score_of(table)
    gone, missing = score.gone_before(counts), score.in_play - sum(filter(None, counts))
    last = {seat: each for seat, each in enumerate(counts) if each and seat not in gone}
    total = sum(last.values())
    if None in counts or not missing or not total or total + missing < 0:
        return ()
    exact = {seat: Fraction(each * (total + missing), total) for seat, each in last.items()}
    fair = rounded(exact, step=step_of(table.played_in))
    return tuple(fair[seat] - last[seat] if seat in last else 0 for seat in range(len(counts)))
