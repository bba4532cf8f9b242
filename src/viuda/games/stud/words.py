"""Stud in sentences."""

from viuda.cards.verdict import verdict
from viuda.games.event import Cards, Event
from viuda.games.game import Names
from viuda.games.move import Move
from viuda.games.result import Result
from viuda.games.stud.rules import FOLD
from viuda.games.stud.view import StudView
from viuda.games.words import tell_shared
from viuda.languages import Text, _, pgettext


def tell(event: Event, names: Names) -> Text | None:
    if event.seat is None:
        return None
    name, amount = names[event.seat], event.amount
    match event.kind:
        case "hand":
            return _("Hand {number}: {name} has the button.", number=amount, name=name)
        case "small_blind":
            return _("{name} posts the small blind, {amount}.", name=name, amount=amount)
        case "big_blind":
            return _("{name} posts the big blind, {amount}.", name=name, amount=amount)
        case "fold":
            return _("{name} folds.", name=name)
        case "check":
            return _("{name} checks.", name=name)
        case "call":
            return _("{name} calls {amount}.", name=name, amount=amount)
        case "bet":
            return _("{name} bets {amount}.", name=name, amount=amount)
        case "raise":
            return _("{name} raises to {amount}.", name=name, amount=amount)
        case "all_in":
            return _("{name} is all-in.", name=name)
        case "refund":
            return _("{name} takes back {amount}, unmatched.", name=name, amount=amount)
        case "win":
            return _("{name} wins {amount}.", name=name, amount=amount)
    return tell_shared(event, names)


def explain(result: Result, names: Names) -> list[Text]:
    """One sentence for each pot."""
    if not result.hands:
        return [_("{name} wins: everyone else folded.", name=names[result.winners[0]])]
    named = dict(enumerate(names))
    return [
        verdict({seat: result.hands[seat] for seat in pot.contenders}, named, lowest=False)
        if len(pot.contenders) > 1
        else _("Only {name} is left to play for this side pot.", name=names[pot.winners[0]])
        for pot in result.pots
    ]


def name_move(move: Move, view: StudView) -> Text:
    if move == FOLD:
        return _("Fold")
    if move.amount is None:
        return _("Call {amount}", amount=view.call) if view.call else _("Check")
    if any(view.bets):
        return _("Raise to {amount}", amount=move.amount)
    return _("Bet {amount}", amount=move.amount)


def describe(view: StudView, learning: bool) -> Text:
    return _("Round {round}. Pot: {pot}.", round=view.round, pot=view.pot)


def piles(view: StudView) -> list[tuple[Text, Cards]]:
    return []


def standing(view: StudView, seat: int) -> Text | None:
    bet = view.bets[seat]
    if seat not in view.live:
        return pgettext("seat", "folded")
    if view.stacks[seat] or view.finished:
        return pgettext("seat", "bet {amount}", amount=bet) if bet else None
    if bet:
        return pgettext("seat", "all-in for {amount}", amount=bet)
    return pgettext("seat", "all-in")
