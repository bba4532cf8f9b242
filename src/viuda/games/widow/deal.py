"""One deal of a widow game: the cards, the moves, the showdown and the rebuys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self, cast

from viuda.cards import Card, Ranker
from viuda.cards.reading import says_joker
from viuda.cards.verdict import extremes
from viuda.errors import IllegalError
from viuda.games.hand.event import Cards, Event
from viuda.games.hand.move import Move, shared_move
from viuda.games.hand.named_cards import Piles, filled
from viuda.games.hand.result import Result, explained
from viuda.games.hand.state import Setup, State, starting_from, with_item
from viuda.games.hand.view import face_down, known
from viuda.games.widow.refusals import refusal
from viuda.games.widow.rules import (
    KNOCK,
    LEAVE,
    MOST_LAPS,
    PASS,
    REBUY,
    SWAP,
    TAKE,
    VERBS,
    WidowRules,
)
from viuda.games.widow.view import WidowView
from viuda.games.widow.wilds import wild_rank, wrapped
from viuda.languages import _


@dataclass(frozen=True, kw_only=True)
class WidowSetup(Setup):
    rules: WidowRules
    centre: int
    rebuys: tuple[int, ...]

    @property
    def game(self) -> str:
        return self.rules.name

    @property
    def wild(self) -> str | None:
        return wild_rank(self.centre) if self.rules.wilds else None

    @property
    def ranker(self) -> Ranker:
        return self.rules.ranker(self.wild)

    @property
    def cards_needed(self) -> int:
        return 5 * (len(self.order) + 1)

    def begin(self, stock: Sequence[Card] | None = None) -> "WidowState":
        state = WidowState(
            setup=self,
            stacks=self.stacks,
            cards=((),) * len(self.stacks),
            # Whichever way play goes, the cut is made by the player before the dealer.
            events=(Event("cut", self.order[-2]),) if self.rules.cut else (),
            stock=None if stock is None else tuple(stock),
            centre=self.centre,
            rebuys=self.rebuys,
        )
        if stock is not None:
            piles = self._dealt_to
            for place, seat in enumerate(piles):
                state = state._given(seat, tuple(stock[place :: len(piles)][:5]))
        return state

    def deal_named(self, piles: Piles, generator: Random) -> "WidowState":
        hands = filled(piles, self._dealt_to, self.ranker.dealt_from, generator).values()
        return self.begin([card for lap in zip(*hands, strict=True) for card in lap])

    @property
    def _dealt_to(self) -> tuple[int | None, ...]:
        return (None, *self.order) if self.rules.widow_dealt_first else (*self.order, None)


@dataclass(frozen=True, kw_only=True, repr=False)
class WidowState(State):
    """`shown` lists the seats in the order of the showdown, once there has been one."""

    VERBS = VERBS

    setup: WidowSetup
    centre: int
    rebuys: tuple[int, ...]
    widow: Cards = ()
    widow_open: bool = False
    knocker: int | None = None
    moves_made: int = 0
    passes: int = 0
    shown: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()

    @property
    def cards_due(self) -> bool:
        return not (self.widow and all(self.cards[seat] for seat in self.setup.order))

    @property
    def stake_due(self) -> bool:
        return REBUY in self.legal_moves

    @property
    def stakes_asked(self) -> int:
        return self.setup.rules.rebuy_stakes if self.stake_due else 0

    @property
    def idle_move(self) -> Move:
        return next((move for move in (LEAVE, PASS) if move in self.legal_moves), KNOCK)

    @property
    def result(self) -> Result | None:
        if not self.shown:
            return None
        hands = {seat: explained(self.setup.ranker, known(self.cards[seat])) for seat in self.shown}
        if not self._all_passed():
            return Result("showdown", hands, losers=self.losers, wild=self.setup.wild)
        winners = tuple(extremes(hands, lowest=False)) if self.losers else ()
        return Result("all_passed", hands, winners, self.losers, wild=self.setup.wild)

    def legal(self, text: str) -> Move:
        """In a swap, the word `joker` is whichever of the two lies there."""
        move = VERBS.read(text)
        if move.cards and self.to_act is not None and self.widow_open and says_joker(text):
            piles = self.cards[self.to_act], self.widow
            text = Move(SWAP, tuple(map(_joker_in, piles, move.cards)))
        return super().legal(text)

    def dealt(self, seat: int | None, cards: Cards) -> Self:
        if self.widow if seat is None else self.cards[seat]:
            raise IllegalError("no_cards_due", _("Those five cards have been dealt already."))
        if len(cards) != 5:
            raise IllegalError(
                "wrong_count", _("A deal gives five cards, not {count}.", count=len(cards))
            )
        self._check_unseen(cards, self.widow)
        return self._given(seat, cards)

    def _given(self, seat: int | None, cards: Cards) -> Self:
        events = (*self.events, Event("deal", seat, down=cards))
        if seat is None:
            state = self._with(widow=cards, events=events)
        else:
            state = self._with(cards=with_item(self.cards, seat, cards), events=events)
        return state if state.cards_due else state._next_turn()

    def _moves_of(self, seat: int) -> tuple[Move, ...]:
        rules = self.setup.rules
        if self.knocker is None and self.moves_made >= MOST_LAPS * len(self.setup.order):
            return (KNOCK,)
        if not self.widow_open:
            return rules.moves_while_closed
        widow = known(self.widow)
        swaps = [
            shared_move(SWAP, (give, take)) for give in known(self.cards[seat]) for take in widow
        ]
        return (KNOCK, TAKE, PASS, *swaps) if rules.open_passing else (KNOCK, TAKE, *swaps)

    def _check(self, seat: int, move: Move) -> None:
        if move not in self.legal_moves:
            raise refusal(cast(WidowView, self.view(seat)), move)

    def _after(self, seat: int, move: Move) -> Self:
        if self.losers:
            return self._answered(seat, move)
        hand, changes = self.cards[seat], dict[str, Any]()
        if move == PASS:
            event = Event("pass", seat)
        elif move == KNOCK:
            event = Event("knock" if self.knocker is None else "stand", seat)
            changes = {"knocker": seat} if self.knocker is None else {}
        elif move == TAKE:
            if None in hand:
                raise IllegalError(
                    "unknown_card", _("The hand is laid face up, so the deal must name its cards.")
                )
            event = Event("take", seat, hand, self.widow)
            if self.widow_open:
                event = Event("retake", seat, hand + self.widow)
            cards = with_item(self.cards, seat, self.widow)
            changes = {"cards": cards, "widow": hand, "widow_open": True}
        else:
            give, take = move.cards
            event = VERBS[SWAP].event(seat, move)
            changes = {
                "cards": with_item(self.cards, seat, with_item(hand, hand.index(give), take)),
                "widow": with_item(self.widow, self.widow.index(take), give),
            }
        return self._with(
            events=(*self.events, event),
            moves_made=self.moves_made + 1,
            passes=self.passes + 1 if move == PASS else 0,
            **changes,
        )._next_turn()

    def _next_turn(self) -> Self:
        order = self.setup.order
        seat = order[self.moves_made % len(order)]
        if seat == self.knocker:
            return self._showdown(starting_from(seat, order))
        if self.passes < len(order):
            return self._with(to_act=seat, legal_moves=self._moves_of(seat))
        if self.setup.rules.all_pass == "open" and not self.widow_open:
            return self._turned_up()._next_turn()
        return self._showdown(order)

    def _turned_up(self) -> Self:
        if None in self.widow:
            raise IllegalError(
                "unknown_card", _("The widow is turned up, so the deal must name its cards.")
            )
        events = (*self.events, Event("turn_up", cards=self.widow))
        return self._with(widow_open=True, passes=0, events=events)

    def _all_passed(self) -> bool:
        return self.knocker is None and not self.widow_open

    def _showdown(self, shown: tuple[int, ...]) -> Self:
        order, rules, ranker = self.setup.order, self.setup.rules, self.setup.ranker
        if any(None in self.cards[seat] for seat in order):
            return self._with(to_act=None, legal_moves=())
        strengths = {seat: ranker.strength(known(self.cards[seat])) for seat in order}
        lowest, best = min(strengths.values()), max(strengths.values())
        losers = tuple(seat for seat in order if strengths[seat] < best)
        if not (rules.all_but_best_pay and self._all_passed()):
            losers = tuple(seat for seat in losers if strengths[seat] == lowest)
        shows = [Event("show", seat, self.cards[seat]) for seat in shown]
        return self._with(shown=shown, events=(*self.events, *shows))._paying(losers)

    def declared(self, losers: Sequence[int]) -> Self:
        order = self.setup.order
        if set(losers) >= set(order):
            raise IllegalError("all_lost", _("Not everyone can lose. If all tie, nobody pays."))
        return self._paying(tuple(seat for seat in order if seat in losers))

    def _paying(self, losers: tuple[int, ...]) -> Self:
        centre = self.centre + len(losers)
        return self._with(
            losers=losers,
            stacks=tuple(stack - (seat in losers) for seat, stack in enumerate(self.stacks)),
            centre=wrapped(centre) if self.setup.rules.wilds else centre,
            events=(*self.events, *[Event("pay", seat, amount=1) for seat in losers]),
        )._offer_rebuys(losers)

    def _offer_rebuys(self, unasked: tuple[int, ...]) -> Self:
        out = [seat for seat in unasked if not self.stacks[seat]]
        if out and self.rebuys:
            return self._with(to_act=out[0], legal_moves=(REBUY, LEAVE))
        events = (*self.events, *[Event("out", seat) for seat in out])
        return self._with(to_act=None, legal_moves=(), finished=True, events=events)

    def _answered(self, seat: int, move: Move) -> Self:
        if move == LEAVE:
            state = self._with(events=(*self.events, Event("leave", seat)))
        else:
            state = self._with(
                stacks=with_item(self.stacks, seat, self.rebuys[0]),
                rebuys=self.rebuys[1:],
                events=(*self.events, Event("rebuy", seat, amount=self.rebuys[0])),
            )
        return state._offer_rebuys(self.losers[self.losers.index(seat) + 1 :])

    def _laid_open(self) -> WidowView:
        return replace(cast(WidowView, super()._laid_open()), widow=self.widow)

    def _view(self, **shared: Any) -> WidowView:
        return WidowView(
            **shared,
            rules=self.setup.rules,
            widow=self.widow if self.widow_open else face_down(self.widow),
            widow_open=self.widow_open,
            knocker=self.knocker,
            moves_made=self.moves_made,
            passes=self.passes,
            centre=self.centre,
            wild=self.setup.wild,
            rebuys=self.rebuys,
        )


def _joker_in(pile: Cards, card: Card) -> Card:
    if card in pile or not card.joker:
        return card
    return next((held for held in known(pile) if held.joker), card)
