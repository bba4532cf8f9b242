"""A table as one visitor sees it, as plain values. Cards come only from the engine's views."""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple

from viuda.games import Event, State
from viuda.games.wire import board_json
from viuda.room.model.ledger import Stake, of_game, units
from viuda.room.model.mode import mode_of, offers
from viuda.room.model.past_hand import PastHand, told_result
from viuda.room.model.people import Applicant, Device, Person
from viuda.room.model.phases import Dealing, Finished, Lobby, Playing, Seat, SeatState
from viuda.room.model.secrets import club_tag
from viuda.room.model.table import Line, Table
from viuda.room.money import buy_ins, stakes
from viuda.room.money.standings import standings_json
from viuda.room.people.chat import line_json
from viuda.room.people.faces import faces
from viuda.room.people.joining import is_guarded
from viuda.room.people.seating import back_to_lobby, idles
from viuda.room.play.coaching import is_learning
from viuda.room.play.turns import awaited, may_move, payers, stood_in_for
from viuda.room.play.waiting import waiting
from viuda.room.views.event_feed import EventFeed
from viuda.room.views.history import reader_of
from viuda.room.views.own_fields import Visitor, own_fields
from viuda.view_types.board import GameSeat, ResultView
from viuda.view_types.table import (
    ChatLine,
    ClubOfTable,
    LastGame,
    Occupant,
    SeatView,
    SharedFields,
    Staked,
    TableBoard,
    TableFields,
    Watcher,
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
        self._made: dict[tuple[int | Device | Applicant | None, str], TableFields] = {}

    def of(self, table: Table, visitor: Visitor, language: str) -> TableFields:
        if table is not self._table:
            self._turn_to(table)
        if language not in self._shared:
            self._shared[language] = _shared_fields(table, self._last_game, language)
        key = visitor.id if isinstance(visitor, Person) else visitor, language
        if key not in self._made:
            person = visitor if isinstance(visitor, Person) else None
            speaker = table.speaker(visitor) if isinstance(visitor, Device) else person
            board = mode_of(table).board(table, speaker, self._seats, language)
            own = own_fields(table, visitor)
            self._made[key] = {
                **self._shared[language],
                **(board or self._board(table, person, language)),
                **own,
                "chat": _chat(table.chat, language) if own["me"] or not is_guarded(table) else [],
            }
        return self._made[key]

    def _turn_to(self, table: Table) -> None:
        old = self._table
        if old is None or old.ledger is not table.ledger or old.people is not table.people:
            self._last_game = _last_game(table)
        self._table, self._shared, self._made = table, {}, {}
        self._cloth, self._seats = _cloth(table), _seats(table)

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


def _last_game(table: Table) -> LastGame | None:
    """It stays in the view while the next is played, so that everyone can read it in their time."""
    number, hand = table.counts.games, table.counts.hands
    if isinstance(table.phase, Playing):
        number, hand = number - 1, table.phase.first_hand - 1
    standings = standings_json(table, number)
    return {"number": number, "hand": hand, "standings": standings} if standings else None


def _shared_fields(table: Table, last_game: LastGame | None, language: str) -> SharedFields:
    phase, wait = table.phase, waiting(table)
    playing = phase if isinstance(phase, Dealing) else None
    finished = phase if isinstance(phase, Finished) else None
    last_deal = phase.tally.last_deal if isinstance(phase, Playing) else False
    standings = last_game["standings"] if finished and last_game else []
    taken = {row["person"]: row["taken"] for row in standings if row["won"]}
    winners = {number: taken[each.id] for number, _seat, each in table.seated() if each.id in taken}
    return {
        "table": table.id,
        "club": _club(table),
        "tournament": None,
        "code": table.code.letters,
        "version": table.version,
        "turn": table.counts.turns,
        "game": table.game_name,
        "title": table.game.title.say(language),
        "clockwise": table.game.clockwise_under(table.options),
        "options": table.options,
        "hundredths_of": table.played_in,
        "buy_ins": buy_ins.limits_json(table),
        "most_players": mode_of(table).most_seats(table),
        "phase": "finished" if finished else "playing" if isinstance(phase, Playing) else "lobby",
        "finished": bool(finished),
        "paused": bool(playing and playing.paused),
        "skipping": bool(playing and playing.skipping),
        "last_deal": finished.last_deal if finished else last_deal,
        "one_more": bool(playing and playing.hand.one_more),
        "hand": table.counts.hands,
        "hand_over": playing.match.state.finished if playing else bool(finished),
        "host": table.host,
        "owner": table.hosts.owner,
        "watchers": _watchers(table),
        "helped": [each.id for each in table.people.values() if each.helped and not each.removed],
        "waits_for": wait
        and {"reason": wait.reason, "people": wait.people, "text": wait.text.say(language)},
        "payers": _payers(table),
        "result": _result(table, language),
        "winners": list(winners),
        "staked": _staked(table),
        "prize": next(iter(winners.values()), None),
        "standings": standings if finished else None,
        "last_game": last_game,
        "score": None,
        **mode_of(table).view_fields(table, language),
    }


def _staked(table: Table) -> Staked | None:
    if not isinstance(table.phase, Playing):
        return None
    paid = [each for each in of_game(table.ledger, table.counts.games) if isinstance(each, Stake)]
    return {
        "stakes": sum(each.stakes for each in paid),
        "amount": units(sum(each.hundredths for each in paid)),
    }


def _club(table: Table) -> ClubOfTable | None:
    if table.club_link is None:
        return None
    members = [who for who in table.people if table.member_of(who)]
    return {
        "tag": club_tag(table.club_link.club),
        "title": table.club_link.title,
        "members": members,
    }


def _payers(table: Table) -> list[int] | None:
    """The people who would pay for a game that started now."""
    if isinstance(table.phase, Finished) and offers(table, "rematch"):
        table = back_to_lobby(table, table.phase)
    if not isinstance(lobby := table.phase, Lobby):
        return None
    return [lobby.seats[number].person for number in payers(table, lobby)]


def _watchers(table: Table) -> list[Watcher]:
    seated = {seat.person for seat in table.phase.seats if seat}
    return [
        {"person": person.id, "name": person.name, "waiting": person.id in table.line}
        for person in table.people.values()
        if person.id not in seated
        and not person.removed
        and (person.id in table.line or not person.bot)
    ]


def _result(table: Table, language: str) -> ResultView | None:
    phase = table.phase
    if isinstance(phase, Lobby):
        return None
    # A showdown is public, and in a widow game the hand goes on after it while a rebuy waits.
    if isinstance(phase, Dealing) and not (state := phase.match.state).finished and state.result:
        names = table.names_of(phase.hand.dealt)
        return told_result(table.game_name, state.result, table.counts.hands, names, language)
    return phase.last.told_result(language) if phase.last else None


@lru_cache(maxsize=2_000)
def _chat(chat: tuple[Line, ...], language: str) -> list[ChatLine]:
    return [line_json(line, language) for line in chat]


_NOBODY = Person(id=0, name="")


def _seats(table: Table) -> list[Occupant]:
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
