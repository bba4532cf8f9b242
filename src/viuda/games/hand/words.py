"""Sentences for the events that every game has."""

from viuda.cards import show_cards
from viuda.games.hand.event import Event, Names
from viuda.games.hand.view import known
from viuda.languages import Text, _


def tell_shared(event: Event, names: Names) -> Text | None:
    """None for an event that shows its reader nothing, such as another's face-down cards."""
    if event.seat is None:
        return None
    name, up, down = (
        names[event.seat],
        show_cards(known(event.cards)),
        show_cards(known(event.down)),
    )
    match event.kind:
        case "deal" if up and down:
            return _("{name} gets {down} face down and {up} face up.", name=name, down=down, up=up)
        case "deal" if up:
            return _("{name} gets {cards} face up.", name=name, cards=up)
        case "deal" if down:
            return _("{name} gets {cards} face down.", name=name, cards=down)
        case "show":
            return _("{name} shows {cards}.", name=name, cards=up)
    return None
