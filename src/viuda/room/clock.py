"""What a table does next by itself, and when. It follows from the log, so any process knows."""

from typing import NamedTuple

from viuda.room import play
from viuda.room.chat import announce
from viuda.room.table import Table

STAND_IN = "steady"
READING_PACES = 6  # how long a result stays up when nobody is asked to continue
LEAST_READING_SECONDS = 20  # with a timer, however short
PATIENCE_SECONDS = 90  # once somebody has asked to continue
# Bots and timers could otherwise fill the disk at a table that everybody has left.
MOST_UNATTENDED = 20_000


class Step(NamedTuple):
    """`kind` is `deal`, `bot`, `timeout`, or `idle` for the move of a player who has left."""

    kind: str
    at: float
    bot: str | None = None


def next_step(table: Table, awake_since: float) -> Step | None:
    """Waits count from `awake_since` at the earliest, so downtime restarts a timer."""
    if table.match is None or table.booked or table.paused:
        return None
    since, pace, timer = (
        max(table.since, awake_since),
        table.options["pace"],
        table.options["timer"],
    )
    person = table.to_act()
    if person is None:
        wait = _wait_to_deal(table) if play.can_deal(table) else None
        return None if wait is None else Step("deal", since + wait)
    if person.leaving:
        return Step("idle", since + pace)
    if person.bot or (person.stand_in and not table.match.state.stake_due):
        return Step("bot", since + pace, person.bot or STAND_IN)
    return Step("timeout", since + timer) if timer else None


def _wait_to_deal(table: Table) -> float | None:
    pace, timer = table.options["pace"], table.options["timer"]
    if not pace or not play.awaited(table):
        return 0 if table.ready else READING_PACES * pace
    waits = [max(timer, LEAST_READING_SECONDS)] if timer else []
    return min([*waits, PATIENCE_SECONDS] if table.ready else waits, default=None)


def stepped(table: Table, step: Step, move: str | None = None) -> Table:
    """Take a step. `move` is the bot's choice, if it made one."""
    person = table.to_act()
    if person is None or table.match is None:
        table = play.deal(table)
    else:
        table = play.moved(table, move or table.match.state.idle_move)
        if step.kind == "timeout":
            table = announce(table, "timed_out", person)
    if table.unattended < MOST_UNATTENDED:
        return table.but(unattended=table.unattended + 1)
    return announce(table.but(paused=True), "unattended", table.people[table.host])


def restarted(old: Table, new: Table, now: float) -> Table:
    """Start the clock again if the table now waits for something else."""

    def waits_for(table: Table) -> tuple[object, ...]:
        mover = table.to_act()
        return table.turn, table.hands, table.paused, mover and mover.stand_in

    return new if waits_for(old) == waits_for(new) else new.but(since=now)
