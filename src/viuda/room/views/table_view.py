"""A table as one visitor sees it, as plain values. Cards come only from the engine's views."""

from functools import lru_cache
from typing import NamedTuple

from viuda.games import Event, State
from viuda.games.wire import board_json
from viuda.room.model.mode import mode_of
from viuda.room.model.past_hand import PastHand
from viuda.room.model.people import Applicant, Device, Person
from viuda.room.model.phases import Dealing, Finished, Lobby
from viuda.room.model.table import Line, Table
from viuda.room.people.chat import line_json
from viuda.room.people.joining import is_guarded
from viuda.room.play.coaching import is_learning
from viuda.room.play.turns import is_decided, may_move
from viuda.room.views.event_feed import EventFeed
from viuda.room.views.history import reader_of
from viuda.room.views.occupants import occupants
from viuda.room.views.own_fields import Visitor, own_fields
from viuda.room.views.shared_fields import last_game_of, shared_fields, turn_fields
from viuda.view_types.board import GameSeat
from viuda.view_types.table import (
    ChatLine,
    LastGame,
    Occupant,
    OwnFields,
    SeatView,
    SharedFields,
    TableBoard,
    TableFields,
)

_NO_GAME_FIELDS: GameSeat = {}


class Cloth(NamedTuple):
    """The hand that lies on the table, and who was dealt into each seat."""

    state: State
    prelude: tuple[Event, ...]
    dealt: tuple[int | None, ...]
    names: tuple[str, ...]


class Views:
    """One table's views. Making them is most of a move's cost, so readers share what they can.

    Nobody may change a view, or any part of one.
    """

    def __init__(self) -> None:
        self._feed = EventFeed()
        self._table: Table | None = None
        self._last_game: LastGame | None = None
        self._shared: dict[str, SharedFields] = {}
        self._own: dict[int | Device | Applicant | None, OwnFields] = {}
        self._made: dict[tuple[int | Device | Applicant | None, str], TableFields] = {}

    def of(self, table: Table, visitor: Visitor, language: str) -> TableFields:
        if table is not self._table:
            self._turn_to(table)
        if language not in self._shared:
            self._shared[language] = shared_fields(table, self._last_game, language)
        who = visitor.id if isinstance(visitor, Person) else visitor
        key = who, language
        if key not in self._made:
            person = visitor if isinstance(visitor, Person) else None
            speaker = table.speaker(visitor) if isinstance(visitor, Device) else person
            board = mode_of(table).board(table, speaker, self._seats, language)
            own = self._own[who] = self._own.get(who) or own_fields(table, visitor)
            self._made[key] = {
                **self._shared[language],
                **(board or self._board(table, person, language)),
                **own,
                "chat": _chat(table.chat, language) if own["me"] or not is_guarded(table) else [],
            }
        return self._made[key]

    def _turn_to(self, table: Table) -> None:
        old, self._table, self._made = self._table, table, {}
        if old and _only_a_move(old, table):
            return self._after_a_move(table)
        if old is None or old.ledger is not table.ledger or old.people is not table.people:
            self._last_game = last_game_of(table)
        self._shared, self._own = {}, {}
        self._cloth, self._seats = _cloth(table), occupants(table)
        return None

    def _after_a_move(self, table: Table) -> None:
        """Most changes are moves, which leave all but the board, the chips and the turn alone."""
        match = table.dealing.match
        self._cloth = self._cloth and self._cloth._replace(state=match.state)
        self._seats = [
            {**seat, "chips": chips} for seat, chips in zip(self._seats, match.stacks, strict=True)
        ]
        self._shared = {
            language: {**fields, **turn_fields(table, language)}
            for language, fields in self._shared.items()
        }
        # A hint can be had only on one's turn.
        if any(is_learning(table, person) for person in table.people.values()):
            self._own = {}

    def _board(self, table: Table, person: Person | None, language: str) -> TableBoard:
        cloth, phase = self._cloth, table.phase
        if cloth is None or isinstance(phase, Lobby):
            return bare_board(table, self._seats, dealt_in=False)
        ended = phase.last if isinstance(phase, Finished) else None
        reader = reader_of(ended, person) if ended else table.reader(person)
        view, hand = cloth.state.view(reader), table.counts.hands
        board = board_json(view, cloth.names, language, learning=is_learning(table, person))
        if board["legal"] and (table.dealing.paused or not may_move(table, person)):
            board["legal"] = []
        drawn = zip(board["seats"], cloth.dealt, self._seats, strict=False)
        seats: list[SeatView] = [
            # The cards of somebody who has left are not those of whoever sits there now.
            {**place, **seat}
            if dealt == seat["person"]
            else {**place, **seat, "cards": [], "dealt_in": False}
            for place, dealt, seat in drawn
        ]
        seats += [_bare(seat, False) for seat in self._seats[len(seats) :]]
        events = cloth.prelude + view.events
        told = self._feed.tell(
            table.game_name,
            hand,
            cloth.names,
            events,
            table.counts.events,
            language,
            table.played_in,
        )
        if phase.last and phase.last.number == hand - 1:
            told = self._feed.end_of(phase.last, reader_of(phase.last, person), language) + told
        return {**board, "seats": seats, "events": told}


def bare_board(table: Table, seats: list[Occupant], *, dealt_in: bool) -> TableBoard:
    """With no hand on the table."""
    return {
        "game": table.game_name,
        "you": None,
        "to_act": None,
        "dealer": None,
        "legal": [],
        "your_hand": None,
        "seats": [_bare(seat, dealt_in) for seat in seats],
        "events": [],
    }


def _bare(seat: Occupant, dealt_in: bool) -> SeatView:
    return {**_NO_GAME_FIELDS, **seat, "cards": [], "dealt_in": dealt_in}


def _cloth(table: Table) -> Cloth | None:
    match phase := table.phase:
        case Dealing():
            state, prelude, dealt = phase.match.state, phase.match.prelude, phase.hand.dealt
        case Finished(ending=PastHand() as last):
            state, prelude, dealt = last.end, last.prelude, last.people
        case _:
            return None
    now_known_as = tuple(who and table.known_as(who) for who in dealt)
    return Cloth(state, prelude, now_known_as, table.names_of(dealt))


@lru_cache(maxsize=2_000)
def _chat(chat: tuple[Line, ...], language: str) -> list[ChatLine]:
    return [line_json(line, language) for line in chat]


def _only_a_move(old: Table, new: Table) -> bool:
    """Whether nothing has happened but a move, in a hand that is still undecided."""
    before, after = old.phase, new.phase
    return (
        isinstance(before, Dealing)
        and isinstance(after, Dealing)
        and old.counts.hands == new.counts.hands
        and not (is_decided(old) or is_decided(new))
        and _same_but_for(old, new, "version", "at", "counts", "wait", "phase")
        and _same_but_for(before, after, "match")
        and _same_but_for(before.match, after.match, "state", "stacks")
    )


def _same_but_for(old: object, new: object, *fields: str) -> bool:
    blanks = dict.fromkeys(fields)
    return vars(old) | blanks == vars(new) | blanks
