"""The widow games in records and in JSON."""

from itertools import takewhile
from typing import Any

from viuda.cards.card import card_codes, cards_from_json
from viuda.games.game import Fields
from viuda.games.options import MOST_CHIPS, read_options, whole_number, whole_numbers
from viuda.games.widow.deal import WidowSetup, WidowState
from viuda.games.widow.house_rules import REBUYS
from viuda.games.widow.rules import PLAYERS, VARIANTS, VERBS
from viuda.games.widow.view import WidowView
from viuda.games.widow.wilds import WILD_BY_CHIPS, centre_for, wild_rank
from viuda.view_types.board import GameBoard

# The rebuys that are left are a field of their own.
_IN_A_RECORD = {
    name: tuple(option for option in sheet.options() if option.name != REBUYS.name)
    for name, sheet in VARIANTS.items()
}


def _house_rules(game: str, fields: Fields) -> dict[str, Any]:
    return read_options(_IN_A_RECORD[game], fields.get("house_rules", {}))


def read_setup(fields: Fields) -> WidowSetup:
    sheet = VARIANTS[fields["variant"]]
    options = _house_rules(sheet.name, fields)
    stacks = whole_numbers("starting_stacks", fields["starting_stacks"], PLAYERS, 1, MOST_CHIPS)
    rebuys = tuple(REBUYS.read(fields["rebuys"]))
    # Offers that end the sheet's list are taken for what is left of it, and any others for all.
    usual = not rebuys or sheet.rebuys[-len(rebuys) :] == rebuys
    rules = sheet.under(options if usual else options | {"rebuys": rebuys})
    most_in_centre = len(WILD_BY_CHIPS) if rules.wilds else MOST_CHIPS
    return WidowSetup(
        rules=rules,
        stacks=stacks,
        dealer=len(stacks) - 1,
        centre=whole_number("centre", fields["centre"], 0, most_in_centre),
        rebuys=rebuys,
    )


def write_setup(setup: WidowSetup) -> dict[str, Any]:
    played = setup.rules.house_rules()
    changed = {
        option.name: played[option.name]
        for option in _IN_A_RECORD[setup.game]
        if played.get(option.name, option.default) != option.default
    }
    return {
        "variant": setup.game,
        "starting_stacks": [setup.stacks[seat] for seat in setup.order],
        "centre": setup.centre,
        "rebuys": list(setup.rebuys),
        **({"house_rules": changed} if changed else {}),
    }


def setup_of(view: WidowView) -> WidowSetup:
    paid = view.result.losers if view.result else ()
    bought = {event.seat: event.amount for event in view.events if event.kind == "rebuy"}
    return WidowSetup(
        rules=view.rules,
        stacks=tuple(
            stack + (seat in paid) - bought.get(seat, 0) for seat, stack in enumerate(view.stacks)
        ),
        dealer=view.dealer,
        centre=centre_for(view.wild) if view.rules.wilds else view.centre - len(paid),
        rebuys=(*bought.values(), *view.rebuys),
    )


def summary(state: WidowState) -> dict[str, Any]:
    losers = [f"p{seat + 1}" for seat in state.losers]
    return {"centre": state.centre, "rebuys": list(state.rebuys), "losers": losers}


def view_fields(view: WidowView, learning: bool) -> GameBoard:
    return {
        "widow": card_codes(view.widow),
        "widow_open": view.widow_open,
        "knocker": view.knocker,
        "centre": view.centre,
        # It is bad manners to name the wild rank before the showdown.
        "wild": view.wild if learning or view.result else None,
        "rebuys": list(view.rebuys),
        "rebuy_stakes": view.rules.rebuy_stakes,
    }


def read_view(data: Fields, **shared: Any) -> WidowView:
    # A past hand has house rules of its own, which the table may have changed since.
    past = _house_rules(data["game"], data) if "house_rules" in data else {}
    rules = VARIANTS[data["game"]].under(data["options"] | past)
    played = [event for event in shared["events"] if event.kind not in ("rebuy", "leave")]
    kinds = [event.kind for event in played if VERBS.move_of(event) or event.kind == "turn_up"]
    # A table keeps the wild rank to itself until the showdown, after which the centre has moved.
    wild = data["wild"] if shared["result"] or not rules.wilds else wild_rank(data["centre"])
    return WidowView(
        **shared,
        legal_moves=tuple(map(VERBS.read, data["legal"])),
        rules=rules,
        widow=cards_from_json(data["widow"]),
        widow_open=data["widow_open"],
        knocker=data["knocker"],
        moves_made=len(kinds) - kinds.count("turn_up"),
        passes=len(list(takewhile("pass".__eq__, reversed(kinds)))),
        centre=data["centre"],
        wild=wild,
        rebuys=tuple(data["rebuys"]),
    )
