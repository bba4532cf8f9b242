"""The events in a view: the present hand's, after the end of the hand before."""

from viuda.games import Event
from viuda.games.hand.view import visible_events
from viuda.room.model.past_hand import PastHand
from viuda.room.views.wording import told_events
from viuda.view_types.board import EventView

EARLIER_EVENTS = 24


class EventFeed:
    """One table's events in words. Every view repeats them, so each is worded only once."""

    def __init__(self) -> None:
        self._told: dict[tuple[int, tuple[str, ...], str], dict[tuple[int, Event], EventView]] = {}
        self._ends: dict[tuple[int | None, str], tuple[PastHand, list[EventView]]] = {}

    def tell(
        self,
        game: str,
        hand: int,
        names: tuple[str, ...],
        events: tuple[Event, ...],
        before: int,
        language: str,
        currency: str | None,
    ) -> list[EventView]:
        """Events as one reader saw them, numbered from the one after `before`."""
        if (hand, names, language) not in self._told:
            self._told = {key: told for key, told in self._told.items() if key[0] >= hand - 1}
        told = self._told.setdefault((hand, names, language), {})

        def worded(line: tuple[int, Event]) -> EventView:
            [told[line]] = told_events(game, line[1:], names, language, hand, line[0] - 1, currency)
            return told[line]

        return [told.get(line) or worded(line) for line in enumerate(events, before + 1)]

    def end_of(self, hand: PastHand, reader: int | None, language: str) -> list[EventView]:
        known = self._ends.get((reader, language))
        if known is None or known[0] is not hand:
            events = visible_events(hand.events[-EARLIER_EVENTS:], reader)
            before = hand.first_event + len(hand.prelude + hand.events) - len(events)
            told = self.tell(
                hand.game, hand.number, hand.names, events, before, language, hand.record.currency
            )
            known = self._ends[reader, language] = hand, told
        return known[1]
