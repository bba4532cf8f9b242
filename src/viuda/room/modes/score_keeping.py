"""Keeping the score of a game that is played with real cards."""

from dataclasses import replace

from viuda.cards import Ranker
from viuda.games.score import Answered, BoughtIn, Left, Score, ScoreEntry
from viuda.languages import _
from viuda.room.model.limits import MOST_ENTRIES
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Scoreboard, Scoring, Seat, Seats, SeatState
from viuda.room.model.refusals import TooManyError, not_now
from viuda.room.model.table import LastPlay, Table
from viuda.room.money import buy_ins, stakes
from viuda.room.people.chat import announce
from viuda.room.people.seating import has_room
from viuda.room.play.ending import called_off


def showing(table: Table, scoreboard: Scoreboard, seats: Seats) -> Table:
    """A table's count of hands never goes back, though an undone deal's number comes again."""
    counts = table.counts
    counts = replace(counts, hands=max(counts.hands, scoreboard.hand), turns=counts.turns + 1)
    phase = Scoring(seats=seats, scoreboard=scoreboard)
    return stakes.follow(replace(table, phase=phase, counts=counts), scoreboard.score)


def kept(table: Table) -> Scoreboard | None:
    """During and after a game."""
    return table.phase.scoreboard if isinstance(table.phase, Scoring | Finished) else None


def scoreboard_of(table: Table) -> Scoreboard:
    scoreboard = kept(table)
    assert scoreboard is not None
    return scoreboard


def score_of(table: Table) -> Score:
    return scoreboard_of(table).score


def seat_names(table: Table) -> tuple[str, ...]:
    return table.names_of(tuple(seat.person if seat else None for seat in table.phase.seats))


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
    return showing(table, scoreboard._replace(score=score), seats or table.phase.seats)


def signed(table: Table, person: Person) -> Table:
    """The entry that has just been made is theirs, and so is the result if it was the last."""
    return replace(table, last_play=LastPlay(table.at, person.id))


def may_undo(table: Table) -> bool:
    """Not once two of its players have been merged, which leaves a seat empty."""
    if not (kept(table) and all(table.phase.seats)) or table.is_final:
        return False
    score = score_of(table)
    # Nobody forfeits a cash game, so its many entries need not be played again to find out.
    return bool(score.last_entry if score.open_ended else score.undone)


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
        showing(table, scoreboard, table.phase.seats[: len(score.stacks)]), "undid", person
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
    told, table = scoreboard_of(table).told, stakes.follow(table, None)
    return called_off(announce(table, "not_begun", host), told)


def with_comings(table: Table) -> Table:
    """Leavers forfeit. Where chips are bought and counted instead, those in line buy some."""
    for number, seat, _person in table.seated():
        score = score_of(table)
        gone = seat.state is SeatState.LEAVING and number not in score.forfeited
        if gone and not (score.open_ended or score.finished):
            table = enter(table, Left(number))
    for who in table.line:
        score = score_of(table)
        if score.open_ended and not (score.finished or _full(score)) and has_room(table):
            seats, line = table.phase.seats, tuple(each for each in table.line if each != who)
            entry = BoughtIn(len(seats), buy_ins.chips(table, table.people[who]))
            table = enter(replace(table, line=line), entry, (*seats, Seat(who)))
    return table


def without_early_leavers(table: Table) -> Table:
    """Whoever cashed out while others played on pays for no next game unasked."""
    early = score_of(table).cashed_out
    for number, _seat, person in table.seated():
        table = table.with_state(person, SeatState.LEAVING) if number in early else table
    return table


def ranker(table: Table) -> Ranker:
    """How hands rank in the present deal."""
    if not table.options["real_cards"]:
        raise not_now(_("That is only for a game with real cards."))
    if not isinstance(table.phase, Scoring):
        raise not_now(_("No game is being played."))
    return table.phase.tally.state.setup.ranker


def speaks_for(table: Table, person: Person, other: Person) -> bool:
    """There are no cards to hide, so a device answers for any of its people."""
    return other.id in [each.id for each in table.on_device(person)]


def offered_to(table: Table) -> Person | None:
    """Whoever must answer a rebuy."""
    if not isinstance(table.phase, Scoring) or (number := table.phase.tally.state.to_act) is None:
        return None
    seat = table.phase.seats[number]
    return table.people[seat.person] if seat else None


def may_answer(table: Table, person: Person) -> bool:
    """The host answers for somebody who has no device."""
    if (asked := offered_to(table)) is None:
        return False
    return speaks_for(table, person, asked) or (person.id == table.host and not asked.sees)


def answer(table: Table, text: str | None = None) -> Table:
    """Without a move, the one that costs nothing."""
    state = score_of(table).state
    assert state.to_act is not None
    return enter(
        table, Answered(state.to_act, str(state.idle_move if text is None else state.legal(text)))
    )
