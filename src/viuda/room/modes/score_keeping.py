"""Keeping the score of a game that is played with real cards."""

from dataclasses import replace
from random import SystemRandom

from viuda.cards import Ranker
from viuda.games.score import Answered, BoughtIn, Counted, Left, Score, ScoreEntry
from viuda.languages import _
from viuda.room.model.limits import MOST_ENTRIES
from viuda.room.model.options import game_options
from viuda.room.model.people import Person
from viuda.room.model.phases import (
    Finished,
    Hand,
    Lobby,
    Playing,
    Scoreboard,
    Seat,
    Seats,
    SeatState,
)
from viuda.room.model.refusals import TooManyError, not_now, not_your_turn
from viuda.room.model.table import LastPlay, Table
from viuda.room.money import buy_ins, stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import fill_lobby, has_room


def start(table: Table, lobby: Lobby) -> Table:
    """Everybody who is named pays, and plays their own cards."""
    options = game_options(table.game, table.options)
    stacks = tuple(buy_ins.chips(table, table.people[seat.person]) for seat in lobby.seats)
    score = Score.opened(table.game, stacks, options, SystemRandom())
    counts = replace(table.counts, games=table.counts.games + 1)
    seats = tuple(Seat(seat.person) for seat in lobby.seats)
    return _showing(replace(table, counts=counts), Scoreboard(score, counts.hands + 1), seats)


def playing(scoreboard: Scoreboard, seats: Seats) -> Playing:
    return Playing(
        seats=seats,
        match=scoreboard.score,
        hand=Hand(dealt=tuple(seat.person if seat else None for seat in seats)),
        first_hand=scoreboard.first_hand,
        untold=scoreboard.untold,
    )


def _showing(table: Table, scoreboard: Scoreboard, seats: Seats) -> Table:
    """A table's count of hands never goes back, though an undone deal's number comes again."""
    counts = table.counts
    counts = replace(counts, hands=max(counts.hands, scoreboard.hand), turns=counts.turns + 1)
    return stakes.follow(
        replace(table, phase=playing(scoreboard, seats), counts=counts), scoreboard.score
    )


def scoreboard_of(table: Table) -> Scoreboard:
    assert table.scoreboard is not None
    return table.scoreboard


def _full(score: Score) -> bool:
    return len(score.entries) >= MOST_ENTRIES


def enter(table: Table, entry: ScoreEntry, seats: Seats | None = None) -> Table:
    scoreboard = scoreboard_of(table)
    score = scoreboard.score.enter(entry)
    # A full scoreboard still takes the entries that are bounded by the seats, or that end the game.
    if _full(scoreboard.score) and not (score.finished or isinstance(entry, Answered | Left)):
        raise TooManyError(
            "score_full",
            _("A game takes {most} entries. End it, and start another.", most=MOST_ENTRIES),
        )
    return _showing(table, scoreboard._replace(score=score), seats or table.phase.seats)


def signed(table: Table, person: Person) -> Table:
    """The entry that has just been made is theirs, and so is the result if it was the last."""
    return replace(table, last_play=LastPlay(table.at, person.id))


def may_undo(table: Table) -> bool:
    """Not once two of its players have been merged, which leaves a seat empty."""
    whole = table.scoreboard and all(table.phase.seats) and not table.is_final
    return bool(whole and scoreboard_of(table).score.undone)


def undo(table: Table, person: Person) -> Table:
    """The ledger keeps what was entered, and gets the entries that reverse it."""
    scoreboard = scoreboard_of(table)
    score = scoreboard.score.undone
    assert score is not None
    if isinstance(table.phase, Finished):
        table = _called_back(stakes.take_back_payouts(table, person.id), score)
    table = replace(
        table, counts=replace(table.counts, events=table.counts.events + scoreboard.told)
    )
    scoreboard = Scoreboard(score, scoreboard.first_hand, untold=len(score.events))
    return announce(
        _showing(table, scoreboard, table.phase.seats[: len(score.stacks)]), "undid", person
    )


def _called_back(table: Table, score: Score) -> Table:
    """Whoever got up because the game seemed to be over has not forfeited it."""
    for number, _seat, person in table.seated():
        if not (score.open_ended or person.removed or number in score.forfeited):
            table = replace(table, line=tuple(who for who in table.line if who != person.id))
            table = table.with_state(person, SeatState.PLAYING)
    return table


def call_off(table: Table, host: Person) -> Table:
    """Back to the lobby before anything is entered, as when a name was forgotten."""
    scoreboard = scoreboard_of(table)
    seats = (seat for seat in table.phase.seats if seat and seat.state is not SeatState.LEAVING)
    counts = replace(table.counts, events=table.counts.events + scoreboard.told)
    table = replace(stakes.follow(table, None), phase=Lobby(seats=tuple(seats)), counts=counts)
    return fill_lobby(announce(table, "not_begun", host))


def with_comings(table: Table) -> Table:
    """Leavers forfeit. Where chips are bought and counted instead, those in line buy some."""
    table = replace(table, phase=playing(scoreboard_of(table), table.phase.seats))
    for number, seat, _person in table.seated():
        score = scoreboard_of(table).score
        gone = seat.state is SeatState.LEAVING and number not in score.forfeited
        if gone and not (score.open_ended or score.finished):
            table = enter(table, Left(number))
    for who in table.line:
        score = scoreboard_of(table).score
        if score.open_ended and not (score.finished or _full(score)) and has_room(table):
            seats, line = table.phase.seats, tuple(each for each in table.line if each != who)
            entry = BoughtIn(len(seats), buy_ins.chips(table, table.people[who]))
            table = enter(replace(table, line=line), entry, (*seats, Seat(who)))
    return table


def without_early_leavers(table: Table) -> Table:
    """Whoever was counted out while two or more played on pays for no next game unasked."""
    score = scoreboard_of(table).score
    early: set[int] = set()
    for entry in score.entries:
        if isinstance(entry, BoughtIn):
            early.discard(entry.seat)
        elif isinstance(entry, Counted) and entry.chips.count(None) > 1:
            early = {seat for seat, count in enumerate(entry.chips) if count is not None}
    for number, _seat, person in table.seated():
        table = table.with_state(person, SeatState.LEAVING) if number in early else table
    return table


def ranker(table: Table) -> Ranker:
    """How hands rank in the present deal."""
    if not table.real_cards:
        raise not_now(_("That is only for a game with real cards."))
    return table.playing.match.state.setup.ranker


def speaks_for(table: Table, person: Person, other: Person) -> bool:
    """There are no cards to hide, so a device answers for any of its people."""
    return other.id in [each.id for each in table.sharers(person) or [person]]


def offered_to(table: Table) -> Person | None:
    """Whoever must answer a rebuy."""
    number = table.scoreboard.score.state.to_act if table.scoreboard else None
    if number is None or not isinstance(table.phase, Playing):
        return None
    seat = table.phase.seats[number]
    return table.people[seat.person] if seat else None


def may_answer(table: Table, person: Person) -> bool:
    """The host answers for somebody who has no device."""
    if (asked := offered_to(table)) is None:
        return False
    return speaks_for(table, person, asked) or (person.id == table.host and not asked.sees)


def move(table: Table, person: Person, text: str) -> Table:
    if not may_answer(table, person):
        raise not_your_turn()
    return signed(answer(table, text), person)


def answer(table: Table, text: str | None = None) -> Table:
    """Without a move, the one that costs nothing."""
    state = scoreboard_of(table).score.state
    assert state.to_act is not None
    return enter(
        table, Answered(state.to_act, str(state.idle_move if text is None else state.legal(text)))
    )
