"""Stud in sentences."""

from viuda.cards.verdict import reason, verdict
from viuda.games.hand.event import Event, Names
from viuda.games.hand.result import Result
from viuda.games.hand.words import tell_shared
from viuda.languages import Text, _, listing, ngettext


def tell(event: Event, names: Names) -> Text | None:
    if event.seat is None:
        return None
    name, amount = names[event.seat], event.amount
    match event.kind:
        case "hand":
            return _("Hand {number}: {name} has the button.", number=amount, name=name)
        case "blinds":
            return _("The blinds go up: the big blind is now {amount}.", amount=amount)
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
        case "muck":
            return _("{name} mucks.", name=name)
        case "win":
            return _("{name} wins {amount}.", name=name, amount=amount)
    return tell_shared(event, names)


def explain(result: Result, names: Names) -> list[Text]:
    """One sentence for each pot."""
    if result.reason == "all_folded":
        return [_("{name} wins: everyone else folded.", name=names[result.winners[0]])]
    return [_explain_pot(place, result, names) for place in range(len(result.pots))]


def _explain_pot(place: int, result: Result, names: Names) -> Text:
    pot = result.pots[place]
    shown = {seat: result.hands[seat] for seat in pot.contenders if seat in result.hands}
    who = listing(names[seat] for seat in pot.winners)
    if len(result.pots) == 1:
        if len(shown) > 1:
            return verdict(shown, dict(enumerate(names)), lowest=False)
        return _("{name} takes a pot that nobody else claims.", name=who)
    # A side pot's winner need not have the best hand, so each is said to win only their pot.
    unmatched = _("the hands tie") if len(shown) > 1 else _("nobody else claims it")
    return ngettext(
        "{names} wins {which}: {why}.",
        "{names} share {which}: {why}.",
        len(pot.winners),
        names=who,
        which=_pot_name(place, len(result.pots)),
        why=reason(shown.values(), lowest=False) or unmatched,
    )


def _pot_name(place: int, pots: int) -> Text:
    if not place:
        return _("the main pot")
    return _("the side pot") if pots == 2 else _("side pot {number}", number=place)
