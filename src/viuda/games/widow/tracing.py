"""Working out where the cards that came to light were dealt."""

from collections.abc import Sequence

from viuda.cards import Card
from viuda.games.event import Event
from viuda.games.view import known


def traced_to_the_deal(events: Sequence[Event]) -> list[Event]:
    """A card that is first seen in a seat's hand was dealt there, or to the widow that it took."""
    dealt: dict[int | None, list[Card]] = {}
    seen: set[Card] = set()
    taker = None
    for kind, seat, cards, down, _amount in events:
        # `down` is the reader's own: their deal, or the face-down widow that they took.
        for pile, shown in (
            (None if seat == taker else seat, cards),
            (None if kind == "take" else seat, down),
        ):
            new = [card for card in known(shown) if card not in seen]
            dealt.setdefault(pile, []).extend(new)
            seen.update(new)
        if kind == "take":
            taker = seat
    return [
        event._replace(down=(*dealt[event.seat], *(None,) * 5)[:5])
        if event.kind == "deal"
        else event
        for event in events
    ]
