"""One hand of stud: blinds, four rounds of cards and bets, and the showdown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from viuda.cards import Card, Ranker, shared_ranker, show_cards
from viuda.errors import IllegalError
from viuda.games.event import Cards, Event
from viuda.games.move import Move
from viuda.games.result import Pot, Result
from viuda.games.state import Setup, State, starting_from, with_item
from viuda.games.stud.betting import NOT_ACTED, Betting, Price
from viuda.games.stud.course import Course, deal_event
from viuda.games.stud.rules import CALL, FACES, FOLD, FORMS, HELD_IN_ROUND, blind_seats, deck_for
from viuda.games.stud.view import StudView
from viuda.games.view import known
from viuda.languages import _, ngettext


@dataclass(frozen=True, kw_only=True)
class StudSetup(Setup):
    limit: str
    blinds: tuple[int, int]
    ace_low: bool = True

    @property
    def game(self) -> str:
        return "stud"

    @cached_property
    def ranker(self) -> Ranker:
        return shared_ranker(deck_for(len(self.order)), None, self.ace_low)

    @property
    def cards_needed(self) -> int:
        return len(FACES) * len(self.order)

    def begin(self, stock: Sequence[Card] | None = None) -> "StudState":
        course = Course(self._blinds_posted)
        course.setup, course.stock = self, None if stock is None else tuple(stock)
        course.deal_round()
        return StudState._made_of(course.__dict__)

    @cached_property
    def _blinds_posted(self) -> dict[str, Any]:
        """The first state's fields, less this setup, which would then never be freed at once."""
        size, big = len(self.stacks), self.blinds[1]
        left, bets, events = list(self.stacks), [0] * size, []
        posts = zip(("small_blind", "big_blind"), blind_seats(self.order), self.blinds, strict=True)
        for kind, seat, blind in posts:
            bets[seat] = min(blind, left[seat])
            left[seat] -= bets[seat]
            events.append(Event(kind, seat, amount=bets[seat]))
            if not left[seat]:
                events.append(Event("all_in", seat))
        stacks, unheard = tuple(left), (NOT_ACTED,) * size
        # A short big blind does not lower the price, and the big blind is the round's first bet.
        betting = Betting(
            self.limit, stacks, tuple(bets), self.order, (), unheard, big, big, big, 1, 0
        )
        state = StudState(
            setup=self,
            stacks=stacks,
            cards=((),) * size,
            events=tuple(events),
            betting=betting,
            first_to_show=self.order[0],
        )
        return {**vars(state), "setup": None}


@dataclass(frozen=True, kw_only=True, repr=False)
class StudState(State):
    """`round` counts from 1. `price` is what the seat to act may put in."""

    FORMS = FORMS
    FACE_UP = tuple(place for place, up in enumerate(FACES) if up)

    setup: StudSetup
    betting: Betting
    first_to_show: int
    round: int = 1
    price: Price | None = None
    pots: tuple[Pot, ...] = ()

    @property
    def cards_due(self) -> bool:
        held = HELD_IN_ROUND[self.round - 1]
        return any(len(self.cards[seat]) < held for seat in self.betting.live)

    @property
    def idle_move(self) -> Move:
        return FOLD if FOLD in self.legal_moves else CALL

    @property
    def result(self) -> Result | None:
        if not self.finished:
            return None
        live = self.betting.live
        winners = tuple(seat for seat in live if any(seat in pot.winners for pot in self.pots))
        if len(live) == 1:
            return Result("all_folded", {}, winners, pots=self.pots)
        shown = starting_from(self.first_to_show, live)
        hands = {seat: self.setup.ranker.explain(known(self.cards[seat])) for seat in shown}
        return Result("showdown", hands, winners, pots=self.pots)

    def dealt(self, seat: int | None, cards: Cards) -> Self:
        if seat is None:
            raise IllegalError("no_widow", _("Stud has no widow to deal to."))
        if self.finished:
            raise self.nobody_to_act()
        if self.to_act is not None:
            raise IllegalError("no_cards_due", _("No card is due: the betting is not over."))
        if seat not in self.betting.live:
            raise IllegalError("no_cards_due", _("A player who has folded gets no cards."))
        held = len(self.cards[seat])
        due = HELD_IN_ROUND[self.round - 1] - held
        if not 0 < len(cards) <= due:
            text = ngettext(
                "This player is due {n} card in this round, not {count}.",
                "This player is due {n} cards in this round, not {count}.",
                due,
                count=len(cards),
            )
            raise IllegalError("wrong_count", text)
        if any(card is None and FACES[place] for place, card in enumerate(cards, held)):
            raise IllegalError("unknown_card", _("A card dealt face up must be named."))
        self._check_unseen(cards)
        state = self._with(
            cards=with_item(self.cards, seat, self.cards[seat] + cards),
            events=(*self.events, deal_event(seat, held, cards)),
        )
        return state if state.cards_due else state._through(Course.open_round)

    def may_show(self, seat: int) -> bool:
        return self.finished and self.betting.live == (seat,) and self.events[-1].kind != "show"

    def show(self, seat: int, cards: Cards | None = None) -> Self:
        live = self.betting.live
        if seat not in live:
            raise IllegalError("cannot_show", _("Folded cards are never shown."))
        bets_to_come = self.cards_due and (
            self.round == 1 or sum(bool(self.stacks[other]) for other in live) > 1
        )
        if self.to_act is not None or bets_to_come:
            raise IllegalError("cannot_show", _("Cards are shown only once no betting is left."))
        hand = self.cards[seat] if cards is None else self._filled_in(self.cards[seat], cards)
        state = self._with(cards=with_item(self.cards, seat, hand))
        if self.may_show(seat) and None not in hand:
            return state._with(events=(*self.events, Event("show", seat, hand)))
        if self.finished or self.cards_due:
            return state
        return state._through(Course.showdown)

    def _filled_in(self, hand: Cards, cards: Cards) -> Cards:
        new = [card for card in known(cards) if card not in hand]
        if len(cards) != len(hand) or len(new) > hand.count(None):
            text = _("The cards shown are not those dealt, {cards}.", cards=show_cards(hand))
            raise IllegalError("wrong_cards_shown", text)
        self._check_unseen(tuple(new))
        return tuple(new.pop(0) if card is None and new else card for card in hand)

    def _check(self, seat: int, move: Move) -> None:
        assert self.price is not None
        if move == FOLD:
            self.price.check_fold()
        elif move.amount is not None:
            self.price.check_raise(move.amount)

    def _after(self, seat: int, move: Move) -> Self:
        course = Course(self.__dict__)
        course.play(seat, move)
        return self._made_of(course.__dict__)

    def _through(self, stage: Callable[[Course], None]) -> Self:
        course = Course(self.__dict__)
        stage(course)
        return self._made_of(course.__dict__)

    def _collected(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.setup.order if seat not in self.betting.live])

    def _view(self, **shared: Any) -> StudView:
        call, min_to, max_to = self.price[:3] if self.price else (None, None, None)
        return StudView(
            **shared,
            limit=self.setup.limit,
            blinds=self.setup.blinds,
            ace_low=self.setup.ace_low,
            round=self.round,
            live=self.betting.live,
            bets=self.betting.bets,
            pot=self.betting.collected + sum(self.betting.bets),
            call=call,
            min_to=min_to,
            max_to=max_to,
        )
