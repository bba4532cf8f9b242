"""Views, events and results as JSON."""

from functools import lru_cache
from typing import Any

from viuda.cards import Card, Category, Explanation, Ranker
from viuda.cards.card import card_codes, cards_from_json
from viuda.cards.explanation import explanation_json
from viuda.games.hand.event import PRELUDE_KINDS, Event, Names
from viuda.games.hand.result import Pot, Result, explained
from viuda.games.hand.state import seats_after
from viuda.games.hand.view import View, known
from viuda.games.listed import GAMES
from viuda.view_types.board import BareEvent, BareResult, Board, BoardSeat, Explained, GameSeat

Json = dict[str, Any]


def event_from_json(data: Json) -> Event:
    cards, down = cards_from_json(data["cards"]), cards_from_json(data["down"])
    return Event(data["kind"], data["seat"], cards, down, data["amount"])


def event_fields(event: Event) -> BareEvent:
    kind, seat, cards, down, amount = event
    return {
        "kind": kind,
        "seat": seat,
        "cards": card_codes(cards),
        "down": card_codes(down),
        "amount": amount,
    }


def event_json(game: str, event: Event, names: Names, language: str) -> Json:
    text = GAMES[game].words.tell(event, names)
    return {**event_fields(event), "text": text and text.say(language)}


def result_json(game: str, result: Result, names: Names, language: str) -> BareResult:
    return {
        "reason": result.reason,
        "hands": [
            {"seat": seat, **explanation_json(hand, language)}
            for seat, hand in result.hands.items()
        ],
        "winners": list(result.winners),
        "losers": list(result.losers),
        "pots": [
            {
                "chips": pot.chips,
                "contenders": list(pot.contenders),
                "winners": list(pot.winners),
                "shares": list(pot.shares),
            }
            for pot in result.pots
        ],
        "wild": result.wild,
        "why": [text.say(language) for text in GAMES[game].words.explain(result, names)],
    }


def result_from_json(data: Json) -> Result:
    hands = {
        hand["seat"]: Explanation(
            known(cards_from_json(hand["cards"])),
            known(cards_from_json(hand["stands_for"])),
            Category(hand["category"]),
            hand["strength"],
        )
        for hand in data["hands"]
    }
    pots = tuple(
        Pot(pot["chips"], tuple(pot["contenders"]), tuple(pot["winners"]), tuple(pot["shares"]))
        for pot in data["pots"]
    )
    winners, losers = tuple(data["winners"]), tuple(data["losers"])
    return Result(data["reason"], hands, winners, losers, pots, data["wild"])


def legal_json(view: View) -> list[str]:
    """A move with an amount is listed by its verb, since the view gives the range."""
    return [str(move) if move.amount is None else move.verb for move in view.legal_moves]


def board_json(view: View, names: Names, language: str, *, learning: bool = False) -> Board:
    """What lies on the table. `learning` names the wild rank and the reader's hand."""
    game = GAMES[view.game]
    fields = game.notation.view_fields(view, learning)
    own: list[GameSeat] = fields.get("seats") or [{}] * len(view.stacks)
    seats: list[BoardSeat] = [
        {
            "name": str(names[seat]),
            "chips": chips,
            "cards": card_codes(view.cards[seat]),
            "dealt_in": seat in view.order,
            **own[seat],
        }
        for seat, chips in enumerate(view.stacks)
    ]
    named = len(view.hand) == 5 and (learning or game.may_name_hands(view))
    return {
        **fields,
        "game": view.game,
        "you": view.you,
        "dealer": view.dealer,
        "to_act": view.to_act,
        "legal": legal_json(view),
        "seats": seats,
        "your_hand": _named(view.ranker, view.hand, language).copy() if named else None,
    }


@lru_cache(maxsize=4_000)
def _named(ranker: Ranker, hand: tuple[Card, ...], language: str) -> Explained:
    """A hand stays the same for several moves, and every move makes a view for each seat."""
    return explanation_json(explained(ranker, hand), language)


def view_json(view: View, names: Names, language: str, *, learning: bool = False) -> Json:
    return {
        **board_json(view, names, language, learning=learning),
        "finished": view.finished,
        "events": [event_json(view.game, event, names, language) for event in view.events],
        "result": view.result and result_json(view.game, view.result, names, language),
    }


def hand_events(table: Json) -> list[Json]:
    """Those of a table's events that the hand in play has too."""
    events = (event for event in table["events"] if event["hand"] == table["hand"])
    return [event for event in events if event["kind"] not in PRELUDE_KINDS]


def view_from_json(table: Json) -> View:
    """What `state.view(seat)` gave, rebuilt from the view that a table sends during a game."""
    seats, result = table["seats"], table["result"]
    return (
        GAMES[table["game"]]
        .notation.read_view(
            table,
            game=table["game"],
            you=table["you"],
            order=seats_after(table["dealer"], [seat["dealt_in"] for seat in seats]),
            stacks=tuple(seat["chips"] if seat["dealt_in"] else 0 for seat in seats),
            cards=tuple(cards_from_json(seat["cards"]) for seat in seats),
            to_act=table["to_act"],
            finished=table["hand_over"],
            events=tuple(map(event_from_json, hand_events(table))),
            result=result_from_json(result) if result and result["hand"] == table["hand"] else None,
        )
        .with_bots([seat.get("bot") for seat in seats])
    )
