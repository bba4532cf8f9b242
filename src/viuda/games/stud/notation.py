"""Stud in records and in JSON."""

from collections.abc import Sequence
from typing import Any

from viuda.errors import MalformedError
from viuda.games.game import Fields
from viuda.games.hand.event import Event
from viuda.games.hand.move import Move
from viuda.games.options import MOST_IN_A_HAND, read_options, whole_number, whole_numbers
from viuda.games.stud.hand import StudSetup, StudState
from viuda.games.stud.rules import (
    ACE_LOW,
    BIG,
    HELD_IN_ROUND,
    LIMIT,
    NO_LIMIT,
    PLAYERS,
    POT_LIMIT,
    RAISE,
    VERBS,
    check_blinds,
)
from viuda.games.stud.view import StudView
from viuda.languages import _
from viuda.view_types.board import GameBoard

LIMITS = {"F5S": LIMIT, "P5S": POT_LIMIT, "N5S": NO_LIMIT}
CHIP_NAMES = frozenset(
    {"starting_stacks", "finishing_stacks", "antes", "blinds_or_straddles"}
    | {"small_bet", "big_bet", "min_bet", "small", "big", "size"}
    | {"stacks", "chips", "blinds", "bet", "pot", "shares", "amount"}
    | {"call", "min_to", "max_to", "sizes", "step"}
)
_VARIANTS = {limit: variant for variant, limit in LIMITS.items()}
move_of = VERBS.move_of


def _bets(limit: str, big_blind: int) -> dict[str, int]:
    if limit == LIMIT:
        return {"small_bet": big_blind, "big_bet": BIG * big_blind}
    return {"min_bet": big_blind}


def _ace_low(fields: Fields) -> bool:
    return bool(read_options((ACE_LOW,), fields.get("house_rules", {}))["ace_low"])


def read_setup(fields: Fields) -> StudSetup:
    stacks = whole_numbers("starting_stacks", fields["starting_stacks"], PLAYERS, 1)
    each = range(len(stacks), len(stacks) + 1)
    small, big, *straddles = whole_numbers(
        "blinds_or_straddles", fields["blinds_or_straddles"], each, 0
    )
    if any(whole_numbers("antes", fields["antes"], each, 0)):
        raise MalformedError("bad_field", _("This stud has no antes: they must all be 0."))
    if any(straddles) or not small:
        raise MalformedError(
            "bad_field", _("blinds_or_straddles must be the small blind, the big, and then zeros.")
        )
    blinds, limit = check_blinds(small, big), LIMITS[fields["variant"]]
    for name, size in _bets(limit, big).items():
        if name not in fields or whole_number(name, fields[name], 1, BIG * MOST_IN_A_HAND) != size:
            raise MalformedError(
                "bad_field",
                _(
                    "With a big blind of {big}, {name} must be {size}.",
                    big=big,
                    name=name,
                    size=size,
                ),
            )
    return StudSetup(
        stacks=stacks,
        dealer=len(stacks) - 1,
        limit=limit,
        blinds=blinds,
        ace_low=_ace_low(fields),
        step=whole_number("step", fields.get("step", 1), 1, MOST_IN_A_HAND),
    )


def write_setup(setup: StudSetup) -> dict[str, Any]:
    players = len(setup.order)
    return {
        "variant": _VARIANTS[setup.limit],
        "antes": [0] * players,
        "blinds_or_straddles": [*setup.blinds, *[0] * (players - 2)],
        **_bets(setup.limit, setup.blinds[1]),
        "starting_stacks": [setup.stacks[seat] for seat in setup.order],
        **({} if setup.step == 1 else {"step": setup.step}),
        **({} if setup.ace_low else {"house_rules": {"ace_low": False}}),
    }


def setup_of(view: StudView) -> StudSetup:
    stacks, bets, betting = list(view.stacks), [0] * len(view.stacks), False
    for event in view.events:
        kind, seat, _up, _down, amount = event
        assert seat is not None
        if kind == "deal" and betting:
            bets = [0] * len(bets)
        betting = betting or move_of(event) is not None
        paid = amount - bets[seat] if kind in ("bet", "raise") else amount
        paid = -paid if kind in ("refund", "win") else paid
        stacks[seat] += paid
        bets[seat] += paid
    rules: dict[str, Any] = {"limit": view.limit, "blinds": view.blinds, "ace_low": view.ace_low}
    return StudSetup(stacks=tuple(stacks), dealer=view.dealer, step=view.step, **rules)


def with_shown_cards_named(events: Sequence[Event]) -> list[Event]:
    """The down-cards of a hand that was shown are named where they were dealt."""
    shown = {event.seat: event.cards for event in events if event.kind == "show"}
    held, named = dict.fromkeys(shown, 0), []
    for event in events:
        if event.kind == "deal" and event.seat in shown:
            place = held[event.seat]
            held[event.seat] += len(event.down + event.cards)
            event = event._replace(down=shown[event.seat][place : place + len(event.down)])
        named.append(event)
    return named


def with_all_in_shows(events: list[Event]) -> list[Event]:
    """In PHH, hands that are dealt out with no betting left are also shown before those cards."""
    shows = [event for event in events if event.kind == "show"]
    deals = [place for place, event in enumerate(events) if event.kind == "deal"]
    if len(shows) < 2:
        return events
    last_move = max((place for place, event in enumerate(events) if move_of(event)), default=0)
    held = dict.fromkeys((show.seat for show in shows), 0)
    for place in deals:
        _kind, seat, up, down, _amount = events[place]
        if seat not in held:
            continue
        if place > last_move and held[seat] >= HELD_IN_ROUND[0]:
            early = [show._replace(cards=show.cards[: held[show.seat]]) for show in shows]
            return [*events[:place], *early, *events[place:]]
        held[seat] += len(up + down)
    return events


def summary(state: StudState) -> dict[str, Any]:
    call, min_to, max_to = state.price[:3] if state.price else (None, None, None)
    return {"call": call, "min_to": min_to, "max_to": max_to}


def view_fields(view: StudView, learning: bool) -> GameBoard:
    return {
        "limit": view.limit,
        "blinds": list(view.blinds),
        "deck": view.deck,
        "round": view.round,
        "pot": view.pot,
        "call": view.call,
        "min_to": view.min_to,
        "max_to": view.max_to,
        "step": view.step,
        "sizes": _sizes(view),
        "seats": [
            {
                "bet": bet,
                "folded": seat in view.order and seat not in view.live,
                "all_in": seat in view.live and not view.stacks[seat] and not view.finished,
            }
            for seat, bet in enumerate(view.bets)
        ],
    }


def read_view(data: Fields, **shared: Any) -> StudView:
    seats, least = data["seats"], data["min_to"]
    return StudView(
        **shared,
        legal_moves=tuple(
            Move(verb, amount=least if verb == RAISE else None) for verb in data["legal"]
        ),
        limit=data["limit"],
        blinds=tuple(data["blinds"]),
        # A past hand has house rules of its own, which the table may have changed since.
        ace_low=_ace_low(data) if "house_rules" in data else data["options"]["ace_low"],
        round=data["round"],
        live=tuple(seat for seat in shared["order"] if not seats[seat]["folded"]),
        bets=tuple(seat["bet"] for seat in seats),
        pot=data["pot"],
        call=data["call"],
        min_to=least,
        max_to=data["max_to"],
        step=data["step"],
    )


def _sizes(view: StudView) -> dict[str, int]:
    """The usual sizes of raise that the reader may make now, each amount under one name."""
    if not view.legal_moves or view.you is None or view.min_to is None or view.max_to is None:
        return {}
    assert view.call is not None
    called, pot = view.bets[view.you] + view.call, view.pot + view.call
    names = {
        called + pot // (2 * view.step) * view.step: "half_pot",
        called + pot: "pot",
        view.min_to: "least",
        view.bets[view.you] + view.stacks[view.you]: "all_in",
    }
    return {names[to]: to for to in sorted(names) if view.min_to <= to <= view.max_to}
