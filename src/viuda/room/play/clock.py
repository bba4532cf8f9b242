"""Timers, bots' moves and the next deal: what is due, as any process can tell from the log."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from viuda.games.hand.immutable import copied
from viuda.room.model.mode import mode_of
from viuda.room.model.phases import Dealing, Playing
from viuda.room.model.table import LastPlay, Table, Wait
from viuda.room.money.club_reports import reported
from viuda.room.people.chat import announce
from viuda.room.play import moves
from viuda.room.play.turns import PlayedBy, awaited, can_deal, is_decided, turn_of

Change = Callable[[Table], Table]

STAND_IN = "steady"
READING_PACES = 6  # how long a result stays up when nobody is asked to continue
LEAST_READING_SECONDS = 20  # with a timer, however short
SHOWDOWN_SECONDS = 5  # a page turns the hands over before it asks about a rebuy
PATIENCE_SECONDS = 90  # once somebody has asked to continue
PASSING_SECONDS = 90  # for a shared device to reach the mover, before their timer starts anyway
# Bots and timers could otherwise fill the disk at a table that everybody has left.
MOST_UNATTENDED = 20_000


class Step(NamedTuple):
    """`kind` is `deal`, `bot`, `timeout`, or `idle` for a seat that nobody plays.

    It is due `seconds` after the table's present wait began.
    """

    kind: str
    seconds: float
    bot: str | None = None


def advanced(table: Table, change: Change, now: float) -> Table:
    """The table's next version, with all that follows from a change. Without one, the same."""
    draft = copied(table, version=table.version + 1, at=now)
    changed = change(draft)
    if changed is draft:
        return table
    if isinstance(changed.phase, Playing):
        changed = mode_of(changed).settled(_timed(table, changed))
    changed = reported(table, changed)
    if _waits_for(changed) != _waits_for(table):
        return copied(changed, wait=Wait(now, changed.wait.unattended, _must_be_passed(changed)))
    return _in_hand(changed) if changed.wait.passing and not _must_be_passed(changed) else changed


def _timed(old: Table, new: Table) -> Table:
    """A game is dated by its last hand, however much later it is ended."""
    if not isinstance(new.phase, Dealing):
        return new
    ends_a_hand = is_decided(new) and not (is_decided(old) and old.counts.hands == new.counts.hands)
    if old.counts.games != new.counts.games or ends_a_hand:
        return replace(new, last_play=LastPlay(new.at))
    return new


def _must_be_passed(table: Table) -> bool:
    turn = turn_of(table) if table.options["timer"] else None
    return bool(turn and turn.played_by is PlayedBy.PERSON and table.sharers(turn.person))


def _in_hand(table: Table) -> Table:
    return replace(table, wait=Wait(table.at))


def picked_up(table: Table, who: int) -> Table:
    """Somebody looks at their cards. The first look of their turn starts their timer."""
    turn = turn_of(table) if table.wait.passing else None
    return _in_hand(table) if turn and turn.person.id == who else table


def _waits_for(table: Table) -> tuple[object, ...]:
    turn, paused = turn_of(table), isinstance(table.phase, Dealing) and table.phase.paused
    return (
        table.counts.turns,
        table.counts.hands,
        paused,
        turn.played_by if turn else can_deal(table),
    )


def attended(table: Table) -> Table:
    """After a person has done something."""
    return (
        replace(table, wait=table.wait._replace(unattended=0)) if table.wait.unattended else table
    )


def next_step(table: Table) -> Step | None:
    phase = table.phase
    if not isinstance(phase, Dealing) or phase.paused:
        return None
    pace, timer, turn = _pace(table), table.options["timer"], turn_of(table)
    if turn is None:
        seconds = _wait_to_deal(table, phase) if can_deal(table) else None
        return None if seconds is None else Step("deal", seconds)
    if turn.played_by is PlayedBy.NOBODY:
        return Step("idle", 0 if mode_of(table).against_the_clock else pace)
    # A stand-in never spends its owner's stake.
    standing_in = turn.played_by is PlayedBy.STAND_IN and not phase.match.state.stake_due
    if standing_in or turn.played_by is PlayedBy.BOT:
        return Step("bot", pace, turn.person.bot or STAND_IN)
    showdown = SHOWDOWN_SECONDS if phase.match.state.stake_due else 0
    passing = PASSING_SECONDS if table.wait.passing else 0
    return Step("timeout", showdown + passing + timer) if timer else None


def _pace(table: Table) -> float:
    return 0 if table.dealing.skipping else float(table.options["pace"])


def _wait_to_deal(table: Table, phase: Dealing) -> float | None:
    pace, timer, ready = _pace(table), table.options["timer"], phase.hand.ready
    if not pace or not awaited(table):
        return 0 if ready else READING_PACES * pace
    if mode_of(table).against_the_clock:
        return READING_PACES * pace
    waits = [max(timer, LEAST_READING_SECONDS)] if timer else []
    return min([*waits, PATIENCE_SECONDS] if ready else waits, default=None)


def stepped(table: Table, step: Step, move: str | None = None) -> Table:
    """Take a step. `move` is the bot's choice, if it made one."""
    turn = turn_of(table)
    table = moves.moved(table, move) if turn else moves.deal(table)
    if turn and step.kind == "timeout":
        table = announce(table, "timed_out", turn.person)
    if table.wait.unattended < MOST_UNATTENDED:
        return replace(table, wait=table.wait._replace(unattended=table.wait.unattended + 1))
    return announce(replace(table, phase=replace(table.dealing, paused=True)), "unattended")
