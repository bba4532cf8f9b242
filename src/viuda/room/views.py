"""A table as one person sees it. Cards reach it only through the engine's views."""

from functools import lru_cache
from typing import NamedTuple

from viuda.games import Match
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


def table_view(table: Table, person: Person | None, outlook: Outlook) -> Json:
    language, match = outlook.language, table.match
    board = _game_fields(table, match, person, language) if match else _lobby_fields()
    step = next_step(table, outlook.awake_since)
    timed = step is not None and step.kind == "timeout"
    winners = match.winners if match and table.booked else ()
    return {
        **board,
        "table": table.id,
        "url": outlook.url,
        "code": table.code,
        "version": table.version,
        "turn": table.turn,
        "game": table.game_name,
        "title": table.game.title.say(language),
        "clockwise": table.game.clockwise,
        "options": table.options,
        "phase": table.phase,
        "finished": table.booked,
        "paused": table.paused,
        "last_deal": bool(match and match.last_deal),
        "hand": table.hands,
        "hand_over": bool(match and match.state.finished),
        "you": person and table.seat_of(person),
        "me": person and {"person": person.id, "name": person.name, "can": _can(table, person)},
        "host": table.host,
        "seats": _seats(table, board["seats"]),
        "watchers": [
            {"person": other.id, "name": other.name, "waiting": other.waiting}
            for other in table.people.values()
            if other.id not in table.seats
            and not other.removed
            and (other.waiting or not other.bot)
        ],
        "seconds_left": round(max(step.at - outlook.now, 0), 1) if step and timed else None,
        "winners": list(winners),
        "prize": units(round(match.worth(winners[0]) * stake_of(table)))
        if match and winners
        else None,
        "chat": _chat(table.chat, language),
    }


def _lobby_fields() -> Json:
    return {"to_act": None, "legal": [], "seats": [], "events": [], "result": None}


def _game_fields(table: Table, match: Match, person: Person | None, language: str) -> Json:
    view, names, last = match.state.view(table.reader(person)), table.dealt_names(), table.last
    game, events = table.game_name, []
    if last and last.number < table.hands:
        earlier = visible_events(last.events[-EARLIER_EVENTS:], reader_of(last, person))
        first = table.events_before - len(earlier)
        events = told_events(game, earlier, last.names, language, last.number, first)
    present = match.prelude + view.events
    events += told_events(game, present, names, language, table.hands, table.events_before)
    if view.result and not view.finished:
        result: Json | None = {
            "hand": table.hands,
            **result_json(game, view.result, names, language),
        }
    else:
        result = last.told_result(language) if last else None
    board = board_json(view, names, language, learning=table.options["learning"])
    return board | {"events": events, "result": result} | ({"legal": []} if table.paused else {})


@lru_cache(maxsize=2_000)
def _chat(chat: tuple[Line, ...], language: str) -> list[Json]:
    return [line_json(line, language) for line in chat]


def _seats(table: Table, on_board: list[Json]) -> list[Json]:
    awaited, match, seats = play.awaited(table), table.match, []
    for seat, who in enumerate(table.seats):
        person = _NOBODY if who is None else table.people[who]
        drawn = on_board[seat] if seat < len(on_board) else {}
        # The cards of somebody who has left are not those of whoever sits there now.
        if not drawn or table.dealt[seat] != who:
            drawn = {**drawn, "cards": [], "dealt_in": False}
        seats.append(
            {
                **drawn,
                "name": person.name,
                "chips": match.stacks[seat]
                if match
                else table.game.chips_for_a_stake(table.options),
                "person": who,
                "bot": person.bot,
                "stand_in": person.stand_in,
                "absent": person.absent,
                "sitting_out": person.sitting_out,
                "leaving": person.leaving,
                "awaited": who in awaited,
            }
        )
    return seats


_NOBODY = Person(id=0, name="")


def _can(table: Table, person: Person) -> list[str]:
    routes = {
        "hint": may_hint(table, person),
        "review": may_review(table, person),
        "delete": person.id == table.host and table.lent_by is None,
    }
    return open_actions(table, person) + [name for name, may in routes.items() if may]
