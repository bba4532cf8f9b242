"""The course of a stud hand from one decision to the next."""

from operator import sub
from typing import TYPE_CHECKING, Any

from viuda.cards import Card
from viuda.games.event import Cards, Event
from viuda.games.move import Move, shared_move
from viuda.games.result import Pot
from viuda.games.state import starting_from
from viuda.games.stud.betting import NOT_ACTED, Betting, Price, build
from viuda.games.stud.pots import share_pots
from viuda.games.stud.rules import CALL, FACES, FOLD, HELD_IN_ROUND, LIMIT, RAISE, ROUNDS

if TYPE_CHECKING:
    from viuda.games.stud.hand import StudSetup


class Course:
    """The fields of the next `StudState`, while they are worked out.

    One move may close a round, deal the others and end in the showdown. Each stage changes this
    copy and goes on to the next, so that only one state is made.
    """

    setup: "StudSetup"
    stock: tuple[Card, ...] | None
    cards: tuple[Cards, ...]
    events: tuple[Event, ...]
    round: int
    betting: Betting
    stacks: tuple[int, ...]
    to_act: int | None
    price: Price | None
    legal_moves: tuple[Move, ...]
    first_to_show: int
    pots: tuple[Pot, ...]
    finished: bool

    def __init__(self, fields: dict[str, Any]) -> None:
        self.__dict__ = fields.copy()

    def play(self, seat: int, move: Move) -> None:
        assert self.price is not None
        before, call, to = self.betting, self.price.call, move.amount
        if to is not None:
            betting = before.paid(seat, to)
            event = ("raise" if before.top else "bet", seat, (), (), to)
        elif move == FOLD:
            betting, event = before.folded(seat), ("fold", seat, (), (), 0)
        else:
            betting = before.paid(seat, before.bets[seat] + call)
            event = ("call" if call else "check", seat, (), (), call)
        self.events += (build(Event, event),)
        if not betting.stacks[seat]:
            self.events += (Event("all_in", seat),)
        # The last to bet or raise shows first, or else the first to act and stay in.
        if to is not None or before.faced.count(NOT_ACTED) == len(before.faced):
            self.first_to_show = seat
        self._next_turn(betting)

    def deal_round(self) -> None:
        """Without a stock, the hand waits here for its cards."""
        if self.stock is None:
            return
        cards, live, events = list(self.cards), self.betting.live, []
        held, place, players = len(cards[live[0]]), sum(map(len, cards)), len(live)
        end = place + (HELD_IN_ROUND[self.round - 1] - held) * players
        for seat in live:
            dealt = self.stock[place:end:players]
            cards[seat] += dealt
            events.append(deal_event(seat, held, dealt))
            place += 1
        self.cards = tuple(cards)
        self.events += tuple(events)
        self.open_round()

    def open_round(self) -> None:
        opener = ROUNDS[self.round - 1].opener(self.betting.live, self.cards)
        self._next_turn(self.betting.opened(opener))

    def showdown(self) -> None:
        """With a card unknown, the hand waits here for it to be shown."""
        live, cards = self.betting.live, self.cards
        strengths = {live[0]: 0}
        if len(live) > 1:
            for seat in live:
                hand: Any = cards[seat]
                if None in hand:
                    return
                strengths[seat] = self.setup.ranker.strength(hand)
            for seat in starting_from(self.first_to_show, live):
                self.events += (build(Event, ("show", seat, cards[seat], (), 0)),)
        stacks = list(self.stacks)
        self.pots = share_pots(list(map(sub, self.setup.stacks, stacks)), strengths)
        for pot in self.pots:
            for place, seat in enumerate(pot.winners):
                stacks[seat] += pot.shares[place]
                self.events += (build(Event, ("win", seat, (), (), pot.shares[place])),)
        self.stacks, self.finished = tuple(stacks), True
        self.betting = self.betting.paid_out(self.stacks)

    def _next_turn(self, betting: Betting) -> None:
        """Turn to the first player waiting who has something to decide."""
        for seat in betting.waiting:
            if betting.stacks[seat]:
                call, least, _most, _barred = price = betting.price(seat)
                if least:
                    raised = shared_move(RAISE, (), least)
                    self.legal_moves = (FOLD, CALL, raised) if call else (CALL, raised)
                elif call:
                    self.legal_moves = (FOLD, CALL)
                else:
                    continue
                self.betting, self.stacks = betting, betting.stacks
                self.to_act, self.price = seat, price
                return
        self._close_round(betting)

    def _close_round(self, betting: Betting) -> None:
        seat, unmatched = betting.unmatched()
        if unmatched:
            self.events += (build(Event, ("refund", seat, (), (), unmatched)),)
        last = len(betting.live) == 1 or self.round == len(ROUNDS)
        bet = 1 if last or betting.limit != LIMIT else ROUNDS[self.round].bet
        self.betting = betting.closed(seat, unmatched, bet * self.setup.blinds[1])
        self.stacks, self.to_act, self.price, self.legal_moves = self.betting.stacks, None, None, ()
        if last:
            self.showdown()
        else:
            self.round += 1
            self.deal_round()


def deal_event(seat: int, held: int, cards: Cards) -> Event:
    if FACES[held]:
        return build(Event, ("deal", seat, cards, (), 0))
    # Within a round, a down-card comes before any up-card.
    return build(Event, ("deal", seat, cards[1:], cards[:1], 0))
