"""A table as one person sees it. Cards reach it only through the engine's views."""

from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from viuda.games import Event, Match
from viuda.games.view import visible_events
from viuda.games.wire import Json, board_json, result_json
from viuda.room import play
from viuda.room.actions import open_actions
from viuda.room.chat import line_json
from viuda.room.clock import next_step
from viuda.room.coaching import may_hint, may_review
from viuda.room.history import reader_of, told_events
from viuda.room.ledger import stake_of, units
from viuda.room.table import Line, Person, Table

EARLIER_EVENTS = 24


class Outlook(NamedTuple):
    """What a view needs besides the table."""

    language: str
    url: str
    now: float
    awake_since: float


class _Telling:
    """One hand's events as JSON in one language. Each is written once for all who saw it alike."""

    def __init__(self, game: str, hand: int, names: tuple[str, ...], language: str) -> None:
        self._about = game, hand, names, language
        self._lines: dict[tuple[int, Event], bytes] = {}

    def lines(self, events: tuple[Event, ...], before: int) -> list[bytes]:
        known = self._lines.get
        return [known(line) or self._write(line) for line in enumerate(events, before + 1)]

    def _write(self, line: tuple[int, Event]) -> bytes:
        (game, hand, names, language), (number, event) = self._about, line
        [told] = told_events(game, (event,), names, language, hand, number - 1)
        self._lines[line] = to_json(told)
        return self._lines[line]


class Views:
    """Writes one table's views as JSON.

    Writing them is most of what a move costs, so what readers have in common is written once.
    """

    def __init__(self) -> None:
        self._table: Table | None = None
        self._shared: dict[str, bytes] = {}
        self._seats: list[Json] = []
        self._written: dict[tuple[int | None, str], bytes] = {}
        self._names: tuple[str, ...] = ()
        self._tellings: dict[tuple[str, int, tuple[str, ...], str], _Telling] = {}
        self._earlier: dict[tuple[int | None, str], list[bytes]] = {}

    def write(self, table: Table, person: Person | None, outlook: Outlook, **more: object) -> bytes:
        if table is not self._table:
            self._turn_to(table)
        language = outlook.language
        if language not in self._shared:
            self._shared[language] = _members(_shared_fields(table, language))
        if (key := (person.id if person else None, language)) not in self._written:
            self._written[key] = self._own(table, person, language)
        step = next_step(table, outlook.awake_since) if table.options["timer"] else None
        left = round(max(step.at - outlook.now, 0), 1) if step and step.kind == "timeout" else None
        passing = _members({"url": outlook.url, "seconds_left": left, **more})
        return b"{%b,%b,%b}" % (self._shared[language], passing, self._written[key])

    def _turn_to(self, table: Table) -> None:
        old = self._table
        if old is None or old.dealt is not table.dealt or old.last is not table.last:
            self._names, self._earlier = table.dealt_names(), {}
            recent = (table.hands - 1, table.hands)
            self._tellings = {key: told for key, told in self._tellings.items() if key[1] in recent}
        self._table, self._shared, self._written, self._seats = table, {}, {}, _seats(table)

    def _own(self, table: Table, person: Person | None, language: str) -> bytes:
        board: Json = {"game": table.game_name, "to_act": None, "legal": [], "seats": []}
        events = b""
        if match := table.match:
            view = match.state.view(table.reader(person))
            board = board_json(view, self._names, language, learning=table.options["learning"])
            telling = self._telling(table.game_name, table.hands, self._names, language)
            present = telling.lines(match.prelude + view.events, table.events_before)
            events = b",".join(self._earlier_lines(table, person, language) + present)
        if table.paused:
            board["legal"] = []
        drawn, board["seats"] = board["seats"], []
        for seat, sitter in enumerate(self._seats):
            place = drawn[seat] if seat < len(drawn) else {}
            # The cards of somebody who has left are not those of whoever sits there now.
            if not place or table.dealt[seat] != sitter["person"]:
                place |= {"cards": [], "dealt_in": False}
            board["seats"].append(place | sitter)
        board["you"] = person and table.seat_of(person)
        board["me"] = person and {
            "person": person.id,
            "name": person.name,
            "can": _can(table, person),
        }
        return b'%b,"events":[%b]' % (_members(board), events)

    def _earlier_lines(self, table: Table, person: Person | None, language: str) -> list[bytes]:
        last = table.last
        if last is None or last.number == table.hands:
            return []
        if (key := (reader := reader_of(last, person), language)) not in self._earlier:
            events = visible_events(last.events[-EARLIER_EVENTS:], reader)
            telling = self._telling(last.game, last.number, last.names, language)
            self._earlier[key] = telling.lines(events, table.events_before - len(events))
        return self._earlier[key]

    def _telling(self, game: str, hand: int, names: tuple[str, ...], language: str) -> _Telling:
        if (key := (game, hand, names, language)) not in self._tellings:
            self._tellings[key] = _Telling(*key)
        return self._tellings[key]


def _members(data: Json) -> bytes:
    """An object as JSON, without its braces."""
    return to_json(data)[1:-1]


def _shared_fields(table: Table, language: str) -> Json:
    match = table.match
    winners = match.winners if match and table.booked else ()
    return {
        "table": table.id,
        "code": table.code,
        "version": table.version,
        "turn": table.turn,
        "title": table.game.title.say(language),
        "clockwise": table.game.clockwise,
        "options": table.options,
        "phase": table.phase,
        "finished": table.booked,
        "paused": table.paused,
        "last_deal": bool(match and match.last_deal),
        "hand": table.hands,
        "hand_over": bool(match and match.state.finished),
        "host": table.host,
        "watchers": [
            {"person": other.id, "name": other.name, "waiting": other.waiting}
            for other in table.people.values()
            if other.id not in table.seats
            and not other.removed
            and (other.waiting or not other.bot)
        ],
        "result": _result(table, match, language) if match else None,
        "winners": list(winners),
        "prize": units(round(match.worth(winners[0]) * stake_of(table)))
        if match and winners
        else None,
        "chat": _chat(table.chat, language),
    }


def _result(table: Table, match: Match, language: str) -> Json | None:
    # A showdown is public, and in a widow game the hand goes on after it while a rebuy waits.
    if not match.state.finished and (result := match.state.result):
        told = result_json(table.game_name, result, table.dealt_names(), language)
        return {"hand": table.hands, **told}
    return table.last.told_result(language) if table.last else None


@lru_cache(maxsize=2_000)
def _chat(chat: tuple[Line, ...], language: str) -> list[Json]:
    return [line_json(line, language) for line in chat]


def _seats(table: Table) -> list[Json]:
    awaited, match = play.awaited(table), table.match
    people = (_NOBODY if who is None else table.people[who] for who in table.seats)
    return [
        {
            "name": person.name,
            "chips": match.stacks[seat] if match else table.game.chips_for_a_stake(table.options),
            "person": table.seats[seat],
            "bot": person.bot,
            "stand_in": person.stand_in,
            "absent": person.absent,
            "sitting_out": person.sitting_out,
            "leaving": person.leaving,
            "awaited": person.id in awaited,
        }
        for seat, person in enumerate(people)
    ]


_NOBODY = Person(id=0, name="")


def _can(table: Table, person: Person) -> list[str]:
    routes = {
        "hint": may_hint(table, person),
        "review": may_review(table, person),
        "delete": person.id == table.host and table.lent_by is None,
    }
    return open_actions(table, person) + [name for name, may in routes.items() if may]
