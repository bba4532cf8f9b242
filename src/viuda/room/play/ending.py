"""Ending a game that its players have not ended, so that what was played of it can be booked."""

from dataclasses import replace
from fractions import Fraction

from viuda.games.score import Counted, LastDeal, Score
from viuda.room.model.ledger import rounded
from viuda.room.model.phases import Lobby, Playing, Seat, SeatState
from viuda.room.model.table import Table
from viuda.room.modes import score_keeping
from viuda.room.money import stakes
from viuda.room.people.seating import fill_lobby


def ended(table: Table) -> Table:
    """As its last finished hand left it. It keeps the time of that hand, or of its last entry."""
    phase = table.phase
    if not isinstance(phase, Playing) or table.orders:
        return table
    if phase.scoreboard:
        return replace(_score_ended(table, phase.scoreboard.score), last_play=table.last_play)
    if phase.match.state.finished:
        return replace(table, phase=replace(phase, match=phase.match.call_last_deal()))
    played = phase.last or phase.match.forfeited
    return _in_the_lobby(stakes.pay_out(table, phase) if played else stakes.follow(table, None))


def _score_ended(table: Table, score: Score) -> Table:
    if not (any(each is not None for each in score.counted) or score.loss or score.forfeited):
        return _in_the_lobby(stakes.follow(table, None))
    if score.open_ended:
        return score_keeping.enter(table, Counted(_counts(table, score)))
    while score.state.stake_due:
        score = score_keeping.scoreboard_of(table := score_keeping.answer(table)).score
    return table if score.finished else score_keeping.enter(table, LastDeal(now=True))


def _counts(table: Table, score: Score) -> tuple[int, ...]:
    """Those who have not counted share the chips that are left, by what each of them bought."""
    counts = {seat: each for seat, each in enumerate(score.counted) if each is not None}
    bought = {seat: chips for seat, chips in enumerate(score.stacks) if seat not in counts}
    left = sum(score.stacks) - sum(counts.values())
    shares = {seat: Fraction(left * chips, sum(bought.values())) for seat, chips in bought.items()}
    counts |= rounded(shares, step=stakes.step(table) if table.played_in else 1)
    return tuple(counts[seat] for seat in sorted(counts))


def _in_the_lobby(table: Table) -> Table:
    """The hand in play is called off, and leaves a gap in the numbers."""
    phase, counts = table.playing, table.counts
    match = phase.match
    told = phase.scoreboard.told if phase.scoreboard else len(match.prelude + match.state.events)
    seats = tuple(
        Seat(seat.person) for seat in phase.seats if seat and seat.state is not SeatState.LEAVING
    )
    counts = replace(counts, turns=counts.turns + 1, events=counts.events + told)
    return fill_lobby(replace(table, phase=Lobby(seats=seats), counts=counts))
