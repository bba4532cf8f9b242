"""Hands: a finished one as what happened, and the one in play as its cards and moves."""

import json
from typing import Any

from viuda.cards import parse_cards, write_cards
from viuda.errors import ViudaError
from viuda.games import GAMES, Event, Setup, State
from viuda.games.hand.view import known
from viuda.games.wire import Json, result_from_json
from viuda.languages import DEFAULT
from viuda.records import Record
from viuda.room.codec.documents import as_text
from viuda.room.model.past_hand import Opening, PastHand


def write_events(events: tuple[Event, ...]) -> list[list[Any]]:
    return [
        [
            each.kind,
            each.seat,
            write_cards(known(each.cards)),
            write_cards(known(each.down)),
            each.amount,
        ]
        for each in events
    ]


def read_events(data: list[list[Any]]) -> tuple[Event, ...]:
    return tuple(
        Event(kind, seat, parse_cards(cards), parse_cards(down), amount)
        for kind, seat, cards, down, amount in data
    )


def _write_opening(opening: Opening) -> Json:
    return {"setup": opening.fields, "order": list(opening.order), "size": opening.size}


def read_opening(data: Json) -> Opening:
    return Opening(data["setup"], tuple(data["order"]), data["size"])


def write_dealing(state: State) -> Json:
    """Enough to play the hand again, and to tell whether it then goes the same way."""
    move_of = GAMES[state.setup.game].verbs.move_of
    moves = [(event.seat, move) for event in state.events if (move := move_of(event))]
    return {
        **_write_opening(Opening.of(state.setup)),
        "stock": write_cards(state.stock or ()),
        "moves": [str(move) for _seat, move in moves],
        "movers": [seat for seat, _move in moves],
        "events": len(state.events),
    }


def played_again(setup: Setup, data: Json, stacks: list[int]) -> State | None:
    """The hand in play. None if today's rules refuse it, or would make another hand of it."""
    movers = []
    try:
        state = setup.begin(parse_cards(data["stock"]))
        for move in data["moves"]:
            movers.append(state.to_act)
            state = state.play(move)
    except ViudaError:
        return None
    same_chips = all(state.stacks[seat] == stacks[seat] for seat in setup.order)
    same_movers = movers == data.get("movers", movers)
    return state if same_chips and same_movers and not state.finished else None


def write_hand(hand: PastHand) -> str:
    told = hand.told_result(DEFAULT)
    return as_text(
        {
            "number": hand.number,
            "game": hand.game,
            "clockwise": hand.clockwise,
            "people": hand.people,
            "names": hand.names,
            "first_event": hand.first_event,
            "dealing": _write_opening(hand.opening),
            "prelude": write_events(hand.prelude),
            "events": write_events(hand.events),
            "result": {name: each for name, each in told.items() if name not in ("why", "names")},
            "record": hand.record.fields,
        }
    )


def read_hand(text: str) -> PastHand:
    data = json.loads(text)
    return PastHand(
        number=data["number"],
        game=data["game"],
        # Release 0.1.0 did not store it, since it followed from the game.
        clockwise=data.get("clockwise", data["game"] == "stud"),
        people=tuple(data["people"]),
        names=tuple(data["names"]),
        first_event=data["first_event"],
        opening=read_opening(data["dealing"]),
        prelude=read_events(data["prelude"]),
        events=read_events(data["events"]),
        result=result_from_json(data["result"]),
        record=Record(data["record"]),
    )
