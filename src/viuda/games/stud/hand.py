"""One hand of stud: blinds, four rounds of cards and bets, and the showdown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Self

from viuda.cards import Card, Ranker, shared_ranker, show_cards
from viuda.errors import IllegalError, MalformedError
from viuda.games.hand.event import Cards, Event
from viuda.games.hand.move import Move
from viuda.games.hand.named_cards import Piles, filled
from viuda.games.hand.result import Pot, Result, explained
from viuda.games.hand.state import Setup, State, starting_from, with_item
from viuda.games.hand.view import known
from viuda.games.stud.betting import Betting, Price
from viuda.games.stud.pots import share_pots
from viuda.games.stud.rules import (
    CALL,
    FACES,
    FOLD,
    HELD_IN_ROUND,
    LIMIT,
    ROUNDS,
    VERBS,
    blind_seats,
    deck_for,
    first_to_show,
)
from viuda.games.stud.view import StudView
from viuda.languages import _, ngettext


@dataclass(frozen=True, kw_only=True)
class StudSetup(Setup):
    """Bets and the shares of a split pot are multiples of `step`."""

    limit: str
    blinds: tuple[int, int]
    ace_low: bool = True
    step: int = 1

    @property
    def game(self) -> str:
        return "stud"

    @cached_property
    def ranker(self) -> Ranker:
        return shared_ranker(deck_for(len(self.order)), None, self.ace_low)

    @property
    def cards_needed(self) -> int:
        return len(FACES) * len(self.order)

    def bet_in_round(self, number: int) -> int:
        """The bet of a limit round, and the least bet of any other."""
        return self.blinds[1] * (ROUNDS[number - 1].bet if self.limit == LIMIT else 1)

    def begin(self, stock: Sequence[Card] | None = None) -> "StudState":
        return self._posted()._with(stock=None if stock is None else tuple(stock))._deal_round()

    def deal_named(self, piles: Piles, generator: Random) -> "StudState":
        if None in piles:
            raise MalformedError("no_widow", _("Stud has no widow to deal to."))
        hands = filled(piles, self.order, self.ranker.dealt_from, generator)
        set_aside = tuple([hands.get(seat, ()) for seat in range(len(self.stacks))])
        return self._posted()._with(set_aside=set_aside)._deal_round()

    def _posted(self) -> "StudState":
        stacks, bets, events = list(self.stacks), [0] * len(self.stacks), []
        posts = zip(("small_blind", "big_blind"), blind_seats(self.order), self.blinds, strict=True)
        for kind, seat, blind in posts:
            bets[seat] = min(blind, stacks[seat])
            stacks[seat] -= bets[seat]
            events.append(Event(kind, seat, amount=bets[seat]))
            if not stacks[seat]:
                events.append(Event("all_in", seat))
        return StudState(
            setup=self,
            stacks=tuple(stacks),
            cards=((),) * len(stacks),
            events=tuple(events),
            betting=Betting.after_blinds(
                self.limit, self.order, tuple(stacks), tuple(bets), self.blinds[1]
            ),
        )


@dataclass(frozen=True, kw_only=True, repr=False)
class StudState(State):
    """`round` counts from 1. `price` is what the seat to act may put in.

    At a table all who are left show. A record may say who showed, `tabled`, and who threw their
    hand away instead, `mucked`, in that order.

    Named cards are `set_aside`, five for each seat, since a fold would shift those of a stock.
    """

    VERBS = VERBS
    FACE_UP = tuple(place for place, up in enumerate(FACES) if up)

    setup: StudSetup
    betting: Betting
    round: int = 1
    price: Price | None = None
    pots: tuple[Pot, ...] = ()
    mucked: tuple[int, ...] = ()
    tabled: frozenset[int] = field(default=frozenset(), compare=False)
    set_aside: tuple[Cards, ...] = field(default=(), compare=False)

    @property
    def claiming(self) -> list[int]:
        """The seats that have neither folded nor mucked, from the button's left."""
        return [seat for seat in self.betting.live if seat not in self.mucked]

    @property
    def pot(self) -> int:
        return 0 if self.finished else self.betting.pot

    @property
    def cards_due(self) -> bool:
        held = HELD_IN_ROUND[self.round - 1]
        return not self.finished and any(len(self.cards[seat]) < held for seat in self.claiming)

    @property
    def idle_move(self) -> Move:
        return FOLD if FOLD in self.legal_moves else CALL

    @property
    def result(self) -> Result | None:
        if not self.finished:
            return None
        live, ranker = self.betting.live, self.setup.ranker
        winners = tuple(seat for seat in live if any(seat in pot.winners for pot in self.pots))
        hands = {seat: explained(ranker, known(self.cards[seat])) for seat in self._showing()}
        return Result("showdown" if len(live) > 1 else "all_folded", hands, winners, pots=self.pots)

    # The course of a hand. Each step leads to the next, until somebody has a decision to make.

    def _deal_round(self) -> Self:
        """One card at a time, from the button's left. Without a stock, wait for `dealt`."""
        if self.stock is None and not self.set_aside:
            return self
        live, cards, events = self.betting.live, list(self.cards), list(self.events)
        used, each = sum(map(len, cards)), len(ROUNDS[self.round - 1].cards)
        for place, seat in enumerate(live):
            if self.stock is None:
                given = self.set_aside[seat][len(cards[seat]) :][:each]
            else:
                given = self.stock[used + place :: len(live)][:each]
            events.append(_deal_event(seat, len(cards[seat]), given))
            cards[seat] += given
        return self._with(cards=tuple(cards), events=tuple(events))._open_round()

    def _open_round(self) -> Self:
        opener = ROUNDS[self.round - 1].opener(self.betting.live, self.cards)
        return self._next_turn(self.betting.opened_by(opener), self.events)

    def _next_turn(self, betting: Betting, events: tuple[Event, ...]) -> Self:
        """Turn to the first player waiting who has something to decide."""
        for seat in betting.waiting:
            if not betting.stacks[seat]:
                continue
            price = betting.price(seat)
            if moves := price.moves():
                return self._with(
                    betting=betting,
                    stacks=betting.stacks,
                    events=events,
                    to_act=seat,
                    price=price,
                    legal_moves=moves,
                )
        return self._close_round(betting, events)

    def _counted(self, move: Move) -> Move:
        return self.price.rounded(move, self.setup.step) if self.price else move

    def _check(self, seat: int, move: Move) -> None:
        assert self.price is not None
        if move == FOLD:
            self.price.check_fold()
        elif move.amount is not None:
            self.price.check_raise(move.amount)

    def _after(self, seat: int, move: Move) -> Self:
        assert self.price is not None
        before, call = self.betting, self.price.call
        if move.amount is not None:
            betting = before.raised(seat, move.amount)
            event = Event("raise" if before.top else "bet", seat, amount=move.amount)
        elif move == FOLD:
            betting, event = before.folded(seat), Event("fold", seat)
        elif call:
            betting, event = before.called(seat, call), Event("call", seat, amount=call)
        else:
            betting, event = before.checked(seat), Event("check", seat)
        all_in = () if betting.stacks[seat] else (Event("all_in", seat),)
        return self._next_turn(betting, (*self.events, event, *all_in))

    def _close_round(self, betting: Betting, events: tuple[Event, ...]) -> Self:
        seat, unmatched = betting.unmatched()
        refund = (Event("refund", seat, amount=unmatched),) if unmatched else ()
        last = len(betting.live) == 1 or self.round == len(ROUNDS)
        number = self.round if last else self.round + 1
        betting = betting.closed(self.setup.bet_in_round(number))
        state = self._with(
            round=number,
            betting=betting,
            stacks=betting.stacks,
            events=events + refund,
            to_act=None,
            price=None,
            legal_moves=(),
        )
        if len(betting.live) == 1:
            return state._paid_out({betting.live[0]: 0})
        return state._showdown() if last else state._deal_round()

    def _showdown(self, mucks: Sequence[Event] = ()) -> Self:
        """All who are left show. With a card unknown, the hand waits for a record to name it."""
        strengths, shows = dict.fromkeys(self.betting.live, 0), []
        for seat in self._showing():
            if None in self.cards[seat]:
                return self
            strengths[seat] = self.setup.ranker.strength(known(self.cards[seat]))
            shows.append(Event("show", seat, self.cards[seat]))
        # A mucked hand beats only those mucked before it, whose pots nobody else claimed by then.
        for place, seat in enumerate(self.mucked):
            strengths[seat] = place - len(self.mucked)
        return self._with(events=(*self.events, *shows, *mucks))._paid_out(strengths)

    def _paid_out(self, strengths: Mapping[int, int]) -> Self:
        stacks, events = list(self.betting.stacks), list(self.events)
        put_in = [began - left for began, left in zip(self.setup.stacks, stacks, strict=True)]
        pots = share_pots(put_in, strengths, self.setup.step)
        for pot in pots:
            for seat, share in zip(pot.winners, pot.shares, strict=True):
                stacks[seat] += share
                events.append(Event("win", seat, amount=share))
        return self._with(stacks=tuple(stacks), pots=pots, finished=True, events=tuple(events))

    def _showing(self) -> Sequence[int]:
        """Who shows at the end, in order. A player who is left alone need not."""
        if len(claiming := self.claiming) > 1:
            return starting_from(first_to_show(self.events, claiming[0]), claiming)
        return [seat for seat in claiming if self.mucked and seat in self.tabled]

    # What a record may say besides the moves.

    def dealt(self, seat: int | None, cards: Cards) -> Self:
        if seat is None:
            raise IllegalError("no_widow", _("Stud has no widow to deal to."))
        if self.finished:
            raise self.nobody_to_act()
        if self.to_act is not None:
            raise IllegalError("no_cards_due", _("No card is due: the betting is not over."))
        if seat not in self.claiming:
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
            events=(*self.events, _deal_event(seat, held, cards)),
        )
        return state if state.cards_due else state._open_round()

    def may_show(self, seat: int) -> bool:
        return self.finished and self.betting.live == (seat,) and self.events[-1].kind != "show"

    def show(self, seat: int, cards: Cards | None = None) -> Self:
        self._check_showdown(seat)
        if seat in self.mucked:
            raise IllegalError("cannot_show", _("This hand was mucked, and cannot be shown."))
        hand = self.cards[seat] if cards is None else self._filled_in(self.cards[seat], cards)
        state = self._with(cards=with_item(self.cards, seat, hand))
        if len(self.betting.live) == 1:
            shown = self.may_show(seat) and None not in hand
            return state._with(events=(*self.events, Event("show", seat, hand))) if shown else state
        if len(known(hand)) == len(FACES):
            state = state._with(tabled=self.tabled | {seat})
        return state if self.cards_due else state._showdown_afresh()

    def muck(self, seat: int) -> Self:
        self._check_showdown(seat)
        if seat in self.tabled and (result := self.result) and seat in result.winners:
            raise IllegalError("cannot_muck", _("This hand wins chips, and it has been shown."))
        if seat in self.tabled or seat in self.mucked or self.claiming == [seat]:
            return self
        state = self._with(mucked=(*self.mucked, seat), events=(*self.events, Event("muck", seat)))
        if len(state.claiming) == 1 or not self.cards_due:
            return state._showdown_afresh()
        return state if state.cards_due else state._open_round()

    def _showdown_afresh(self) -> Self:
        """With every card known the pots were shared at once, before the record could object."""
        played = [event for event in self.events if event.kind not in ("show", "win")]
        mucks: list[Event] = []
        while played[-1].kind == "muck":
            mucks.insert(0, played.pop())
        state = self._with(events=tuple(played), finished=False)._showdown(mucks)
        return state if state.finished else self

    def _check_showdown(self, seat: int) -> None:
        live = self.betting.live
        if seat not in live:
            raise IllegalError("cannot_show", _("Folded cards are never shown."))
        bets_to_come = self.cards_due and (
            self.round == 1 or sum(bool(self.stacks[other]) for other in live) > 1
        )
        if self.to_act is not None or bets_to_come:
            raise IllegalError("cannot_show", _("Cards are shown only once no betting is left."))

    def _filled_in(self, hand: Cards, cards: Cards) -> Cards:
        new = [card for card in known(cards) if card not in hand]
        if len(cards) != len(hand) or len(new) > hand.count(None):
            text = _("The cards shown are not those dealt, {cards}.", cards=show_cards(hand))
            raise IllegalError("wrong_cards_shown", text)
        self._check_unseen(tuple(new))
        return tuple(new.pop(0) if card is None and new else card for card in hand)

    def _collected(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.setup.order if seat not in self.betting.live])

    def _view(self, **shared: Any) -> StudView:
        call, min_to, max_to = self.price[:3] if self.price else (None, None, None)
        return StudView(
            **shared,
            limit=self.setup.limit,
            blinds=self.setup.blinds,
            ace_low=self.setup.ace_low,
            step=self.setup.step,
            round=self.round,
            live=self.betting.live,
            bets=self.betting.bets,
            pot=self.pot,
            call=call,
            min_to=min_to,
            max_to=max_to,
        )


def _deal_event(seat: int, held: int, cards: Cards) -> Event:
    if FACES[held]:
        return Event("deal", seat, cards)
    # Within a round, a down-card comes before any up-card.
    return Event("deal", seat, cards[1:], cards[:1])
