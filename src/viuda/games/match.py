"""A whole game whose cards are dealt here, hand after hand."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from viuda.errors import IllegalError
from viuda.games.game import Game
from viuda.games.hand.event import Event
from viuda.games.hand.state import Setup, with_item
from viuda.games.options import Options, read_options
from viuda.games.tally import Tally
from viuda.languages import _


@dataclass(frozen=True, kw_only=True, repr=False)
class Match(Tally):
    """Play `state` to its end with `play`, then call `next_hand`, until `finished`.

    `prelude` is what happened before this hand's cards, such as the draw for dealer. A match never
    changes, but its `generator` moves on, so each call of `next_hand` shuffles afresh.
    """

    prelude: tuple[Event, ...] = ()
    generator: Random = field(compare=False)

    @classmethod
    def start(cls, game: Game, players: int, options: Options, generator: Random) -> Self:
        game.check_players(players)
        options = read_options(game.options, options)
        return cls.bought(game, (game.chips_for_a_stake(options),) * players, options, generator)

    @classmethod
    def bought(
        cls, game: Game, stacks: tuple[int, ...], options: Options, generator: Random
    ) -> Self:
        """A match whose players begin with these chips, under options that have been read."""
        setup, draw = game.first_hand(options, stacks, generator)
        match = cls(
            game=game,
            options=options,
            state=(state := setup.deal(generator)),
            stacks=stacks,
            stakes=(1,) * len(stacks),
            prelude=(*draw, Event("hand", setup.dealer, amount=1)),
            generator=generator,
        )
        return match._at(state)

    def seated(self, seats: Sequence[int], size: int) -> Self:
        """A match that has just started, with its players in `seats` of a table of `size`."""

        def spread(numbers: tuple[int, ...]) -> tuple[int, ...]:
            by_seat = dict(zip(seats, numbers, strict=True))
            return tuple(by_seat.get(seat, 0) for seat in range(size))

        setup = self.state.setup.seated([seats[at] for at in self.state.setup.order], size)
        return replace(
            self,
            state=setup.begin(self.state.stock),
            stacks=spread(self.stacks),
            stakes=spread(self.stakes),
            prelude=tuple(each._replace(seat=seats[each.seat or 0]) for each in self.prelude),
        )

    def show(self, seat: int) -> Self:
        return replace(self, state=self.state.show(seat))

    def next_hand(self, away: Collection[int] = ()) -> Self:
        """Deal again, to all who have chips and are not `away`."""
        self._check_between_hands()
        if not self.can_deal(away):
            raise IllegalError("too_few_players", _("A hand needs two players with chips."))
        return self.dealing(self.next_setup(away))

    def dealing(self, setup: Setup) -> Self:
        """The match with this as its next hand."""
        number = self.number + 1
        news = self.game.news(self.state.setup, setup)
        prelude = (*news, Event("hand", setup.dealer, amount=number))
        return replace(self, number=number, prelude=prelude)._at(setup.deal(self.generator))

    def buy_in(self, seat: int) -> Self:
        """Between hands of an open-ended game, pay a stake for chips. The seat may be a new one."""
        return self.bring_in(seat, self.game.chips_for_a_stake(self.options), stakes=1)

    def retire(self, seat: int) -> Self:
        """Between hands, empty a seat.

        In an open-ended game its player leaves with their `worth`. In any other they give up
        their chips, and their stakes stay in the pot.
        """
        self._check_between_hands()
        self._check_seat(seat)
        stakes = with_item(self.stakes, seat, 0) if self.open_ended else self.stakes
        return replace(self, stacks=with_item(self.stacks, seat, 0), stakes=stakes)

    def __str__(self) -> str:
        return f"{self._heading()}\n{self.state}"

    def _repr_html_(self) -> str:
        return f"<p>{self._heading()}</p>{self.state._repr_html_()}"

    def _heading(self) -> str:
        over = f" The game is over. Winning seats: {list(self.winners)}." if self.finished else ""
        return f"Hand {self.number}. Stakes paid: {list(self.stakes)}.{over}"

    def __repr__(self) -> str:
        where = f"winners={self.winners}" if self.finished else f"to_act={self.state.to_act}"
        return f"<match of {self.game.name}: hand {self.number}, stacks={self.stacks}; {where}>"
