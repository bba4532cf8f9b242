"""One hand of any game: how it is set up, and each moment of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import perm
from random import Random
from typing import Any, ClassVar, Self

from viuda.cards import Card, Ranker, show_cards
from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games.hand.event import Cards, Event
from viuda.games.hand.immutable import Immutable
from viuda.games.hand.move import Move
from viuda.games.hand.named_cards import Piles
from viuda.games.hand.result import Result
from viuda.games.hand.verbs import Verbs
from viuda.games.hand.view import View, known, visible_cards, visible_events
from viuda.languages import _


def seats_after(seat: int, stacks: Sequence[int]) -> tuple[int, ...]:
    """The seats with chips, in order of play, from the one after `seat` round to `seat`."""
    size = len(stacks)
    return tuple([at % size for at in range(seat + 1, seat + 1 + size) if stacks[at % size]])


def starting_from(seat: int, seats: Iterable[int]) -> tuple[int, ...]:
    """Some seats in order of play, from `seat`, or from the next one if it is not among them."""
    ordered = sorted(seats)
    return tuple([at for at in ordered if at >= seat] + [at for at in ordered if at < seat])


def with_item(items: tuple[Any, ...], place: int, item: object) -> tuple[Any, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)


@dataclass(frozen=True, kw_only=True)
class Setup(ABC):
    """What is known before the cards. Seats are in order of play; one with no chips sits out."""

    stacks: tuple[int, ...]
    dealer: int

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The seats dealt in, the dealer last: `p1`, `p2` and so on in a record."""
        return seats_after(self.dealer, self.stacks)

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def ranker(self) -> Ranker: ...

    @property
    @abstractmethod
    def cards_needed(self) -> int: ...

    @abstractmethod
    def begin(self, stock: Sequence[Card] | None = None) -> "State":
        """Start the hand, dealing from `stock`. Without one, the state waits for `dealt`."""

    def deal(self, generator: Random) -> "State":
        left, count = list(self.ranker.dealt_from.cards), self.cards_needed
        # One number picks among all possible deals, in half the time of a draw for each card.
        number, stock = generator.randrange(perm(len(left), count)), []
        for size in range(len(left), len(left) - count, -1):
            number, place = divmod(number, size)
            stock.append(left.pop(place))
        return self.begin(stock)

    def deal_named(self, piles: Piles, generator: Random) -> "State":
        """Start the hand with these cards, and with any others in their gaps."""
        raise MalformedError("no_named_cards", _("This game cannot be dealt from named cards."))

    def seated(self, order: Sequence[int], size: int) -> Self:
        """The same hand at a table of `size` seats, its players in the seats of `order`."""
        chips = {seat: self.stacks[old] for old, seat in zip(self.order, order, strict=True)}
        stacks = tuple(chips.get(seat, 0) for seat in range(size))
        return replace(self, stacks=stacks, dealer=order[-1])


@dataclass(frozen=True, kw_only=True, repr=False)
class State(Immutable, ABC):
    """A moment in a hand, with every card. It never changes: `play` returns the next one.

    `legal_moves` are those of `to_act`. Hand a player or a bot `view(seat)`, never the state.
    """

    VERBS: ClassVar[Verbs]
    FACE_UP: ClassVar[tuple[int, ...]] = ()

    setup: Setup
    stacks: tuple[int, ...]
    cards: tuple[Cards, ...]
    to_act: int | None = None
    legal_moves: tuple[Move, ...] = ()
    finished: bool = False
    events: tuple[Event, ...] = ()
    stock: tuple[Card, ...] | None = field(default=None, compare=False)

    def play(self, move: str) -> Self:
        """The state after the move of `to_act`. Raises MalformedError or IllegalError."""
        try:
            # The listed move, not the caller's: text that equals it may lack its parts.
            legal = self.legal_moves[self.legal_moves.index(move)]
        except ValueError:
            legal = self.legal(move)
        assert self.to_act is not None
        return self._after(self.to_act, legal)

    def legal(self, text: str) -> Move:
        """Read a move of `to_act`, or raise what `play` would."""
        move = self._counted(self.VERBS.read(text))
        if self.to_act is None:
            raise self.nobody_to_act()
        self._check(self.to_act, move)
        return move

    def nobody_to_act(self) -> IllegalError:
        if self.finished:
            return IllegalError("hand_over", _("The hand is over."))
        if self.cards_due:
            return IllegalError("cards_due", _("Cards must be dealt before the next move."))
        return IllegalError("showdown_due", _("No move is left: the showdown waits for cards."))

    def view(self, seat: int | None = None, *, recall: bool = False) -> View:
        """What `seat` sees; None is a spectator.

        With `recall` it keeps cards that were seen and then collected, as a good memory would.
        """
        if seat is not None and seat not in range(len(self.stacks)):
            raise MalformedError("no_such_seat", _("There is no seat {seat}.", seat=quoted(seat)))
        collected = () if recall or self.finished else self._collected()
        return self._view(
            game=self.setup.game,
            you=seat,
            order=self.setup.order,
            stacks=self.stacks,
            cards=visible_cards(self.cards, self.FACE_UP, self.events, seat, collected),
            to_act=self.to_act,
            legal_moves=self.legal_moves if seat == self.to_act else (),
            finished=self.finished,
            events=visible_events(self.events, seat, collected),
            result=self.result,
        )

    @property
    @abstractmethod
    def result(self) -> Result | None:
        """How the hand ended, from the showdown on."""

    @property
    @abstractmethod
    def cards_due(self) -> bool:
        """Whether a hand without a stock waits for `dealt`."""

    @property
    @abstractmethod
    def idle_move(self) -> Move:
        """What `to_act` does when their time runs out. It never costs anything."""

    @property
    def stake_due(self) -> bool:
        """Whether `to_act` is deciding on a rebuy."""
        return False

    @property
    def stakes_asked(self) -> int:
        """The stakes that saying yes costs, while `stake_due`. A spare life costs none."""
        return int(self.stake_due)

    @abstractmethod
    def dealt(self, seat: int | None, cards: Cards) -> Self:
        """Deal named cards to a seat, or with None to the table. A card may be unknown."""

    def declared(self, losers: Sequence[int]) -> Self:
        """The end of a deal that was played with real cards, in a game in which `losers_pay`."""
        raise IllegalError("counted_game", _("This game ends when its chips are counted."))

    def may_show(self, seat: int) -> bool:
        """Whether this seat has the choice of showing its cards."""
        return False

    def show(self, seat: int, cards: Cards | None = None) -> Self:
        """Show a seat's cards by choice. `cards` names any that were unknown."""
        raise IllegalError("cannot_show", _("In this game all hands are shown together."))

    def muck(self, seat: int) -> Self:
        """Throw a seat's hand away at the showdown, as only a record may."""
        raise IllegalError("cannot_show", _("In this game all hands are shown together."))

    def _counted(self, move: Move) -> Move:
        """The move that the rules take this one for."""
        return move

    @abstractmethod
    def _check(self, seat: int, move: Move) -> None:
        """Raise IllegalError if the rules do not allow a move. It may be one that is not listed."""

    @abstractmethod
    def _after(self, seat: int, move: Move) -> Self:
        """The next state, whose first new event is the one that tells of the move."""

    @abstractmethod
    def _view(self, **shared: Any) -> View: ...

    def _collected(self) -> tuple[int, ...]:
        """The seats whose cards have been taken off the table."""
        return ()

    def _check_unseen(self, cards: Cards, *elsewhere: Cards) -> None:
        deck = self.setup.ranker.dealt_from
        seen = [card for hand in (*self.cards, *elsewhere) for card in hand]
        for card in known(cards):
            if card not in deck.cards:
                raise deck.refusal(card)
            if card in seen:
                raise IllegalError("dealt_twice", _("{card} was already dealt.", card=card.face))
            seen.append(card)

    def _laid_open(self) -> View:
        """The table with every card turned over, for printing."""
        return replace(self.view(), cards=self.cards)

    def __str__(self) -> str:
        return str(self._laid_open())

    def _repr_html_(self) -> str:
        return self._laid_open()._repr_html_()

    def __repr__(self) -> str:
        hands = ", ".join(map(show_cards, self.cards))
        return f"<{self.setup.game}: {hands}; to_act={self.to_act}>"
