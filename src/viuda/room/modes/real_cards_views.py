"""A game with real cards in a view: the usual board with no cards on it, and the `score`."""

from viuda.games import Result
from viuda.games.score import (
    Answered,
    BoughtIn,
    Counted,
    Dealer,
    Drawn,
    LastDeal,
    Left,
    Paid,
    Score,
    ScoreEntry,
)
from viuda.games.wire import board_json
from viuda.languages import Text, _, listing, ngettext
from viuda.room.model.ledger import units
from viuda.room.model.past_hand import told_result
from viuda.room.model.people import Person
from viuda.room.model.phases import Finished, Scoreboard
from viuda.room.model.table import Table
from viuda.room.modes.score_keeping import may_answer, may_undo, seat_names
from viuda.room.money.buy_ins import price
from viuda.room.money.stakes import paid_in
from viuda.room.people.seating import back_to_lobby
from viuda.room.views.event_feed import EARLIER_EVENTS
from viuda.room.views.table_view import bare_board
from viuda.room.views.wording import told_events
from viuda.view_types.board import EventView, ResultView
from viuda.view_types.table import ModeFields, NextStake, Occupant, ScoreView, TableBoard

Names = tuple[str, ...]


def board(
    table: Table,
    scoreboard: Scoreboard,
    person: Person | None,
    seats: list[Occupant],
    language: str,
) -> TableBoard:
    score, names = scoreboard.score, seat_names(table)
    events = _events(table, scoreboard, names, language)
    answers = person and may_answer(table, person)
    legal = list(map(str, score.state.legal_moves)) if answers else []
    if not score.game.losers_pay:
        return {**bare_board(table, seats, dealt_in=True), "legal": legal, "events": events}
    drawn = board_json(score.state.view(), names, language, learning=table.options["learning"])
    places = zip(drawn["seats"], seats, strict=True)
    return {
        **drawn,
        "seats": [{**place, **seat} for place, seat in places],
        "legal": legal,
        "events": events,
    }


def fields(table: Table, scoreboard: Scoreboard, language: str) -> ModeFields:
    score, names = scoreboard.score, seat_names(table)
    return {
        "hand": scoreboard.hand,
        # One deal follows another at once, so there is no time between hands.
        "hand_over": isinstance(table.phase, Finished),
        "result": _result(table, scoreboard, names, language),
        "score": _score(table, score, names, language),
    }


def _score(table: Table, score: Score, names: Names, language: str) -> ScoreView:
    cuts = [event.seat for event in score.state.events if event.kind == "cut"]
    last = score.last_entry if may_undo(table) else None
    return {
        "keeps": "deals" if score.game.losers_pay else "counts",
        "deal": score.number,
        "cutter": cuts[0] if cuts else None,
        "pot": units(sum(paid_in(table, score))),
        "stakes": list(score.stakes),
        "counted": list(score.counted),
        "kept": list(score.kept),
        "shared": list(score.shared),
        "tables": list(map(list, score.tables)),
        "undo": _in_words(last, score, names).say(language) if last else None,
        "next_stakes": _next_stakes(table),
    }


def _next_stakes(table: Table) -> list[NextStake] | None:
    """Who would pay what for another game."""
    if not isinstance(table.phase, Finished):
        return None
    return [
        {"person": person.id, "name": person.name, "amount": units(price(table, person))}
        for _number, _seat, person in back_to_lobby(table, table.phase).seated()
    ]


def _result(table: Table, scoreboard: Scoreboard, names: Names, language: str) -> ResultView | None:
    """The last deal that was entered. Its wild rank stays unsaid, since after a tie it holds."""
    if (loss := scoreboard.score.loss) is None:
        return None
    result, hand = Result("declared", {}, losers=loss.seats), scoreboard.first_hand + loss.deal - 1
    return told_result(table.game_name, result, hand, names, language)


def _events(table: Table, scoreboard: Scoreboard, names: Names, language: str) -> list[EventView]:
    told = scoreboard.score.events[scoreboard.untold :]
    recent = list(enumerate(told, table.counts.events))[-2 * EARLIER_EVENTS :]
    return [
        line
        for before, (deal, event) in recent
        for line in told_events(
            table.game_name, [event], names, language, scoreboard.first_hand + deal - 1, before
        )
    ]


def _in_words(entry: ScoreEntry, score: Score, names: Names) -> Text:
    match entry:
        case Paid(()):
            return _("All tied")
        case Paid(seats):
            losers = listing(names[seat] for seat in seats)
            return ngettext("{names} lost", "{names} lost", len(seats), names=losers)
        case Answered(seat) if score.stacks[seat]:
            return _("{name} bought back in", name=names[seat])
        case Answered(seat) | Left(seat):
            return _("{name} stayed out", name=names[seat])
        case Dealer(seat):
            return _("{name} deals", name=names[seat])
        case LastDeal(now):
            return _("The game was ended") if now else _("Last deal")
        case BoughtIn(seat):
            return _("{name} bought chips", name=names[seat])
        case Drawn():
            return _("The seats were drawn")
        case Counted(leaving=True) if not score.finished:
            return _("Cashing out")
        case Counted():
            return _("The chips were counted")
