"""Working out where the cards that came to light were dealt."""

from collections import defaultdict
from collections.abc import Sequence

from viuda.games.hand.event import Cards, Event
from viuda.games.hand.state import with_item
from viuda.games.hand.view import known


def traced_to_the_deal(events: Sequence[Event]) -> list[Event]:
    """One reader's events, with each deal that they did not see named as far as they can tell.

    The moves are taken back, from the last, starting with the hands that were shown.
    """
    piles: defaultdict[int | None, Cards] = defaultdict(lambda: (None,) * 5)
    for kind, seat, cards, down, _amount in reversed(events):
        match kind:
            case "show" | "turn_up":
                piles[seat] = cards
            case "retake":
                piles[seat] = cards[:5]
            case "take":
                piles[None], piles[seat] = down if known(down) else piles[seat], cards
            case "swap":
                (give, take), hand = cards, piles[seat]
                piles[seat] = with_item(hand, hand.index(take if take in hand else None), give)
    return [
        event._replace(down=piles[event.seat])
        if event.kind == "deal" and not known(event.down)
        else event
        for event in events
    ]
