"""The chips and stakes of a whole game, and who wins them, whoever deals its cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from viuda.errors import IllegalError, MalformedError, quoted
from viuda.games.game import Game
from viuda.games.hand.immutable import copied
from viuda.games.hand.state import Setup, State, with_item
from viuda.games.options import Options
from viuda.languages import _


@dataclass(frozen=True, kw_only=True, repr=False)
class Tally:
    """`stakes` counts what each seat has paid in. The `forfeited` seats have walked out."""

    game: Game
    options: Options
    state: State
    stacks: tuple[int, ...]
    stakes: tuple[int, ...]
    number: int = 1
    last_deal: bool = False
    forfeited: frozenset[int] = frozenset()

    @property
    def open_ended(self) -> bool:
        return bool(self.options.get("open_ended"))

    @property
    def most_seats(self) -> int:
        return self.game.players[-1]

    @property
    def finished(self) -> bool:
        alone = sum(map(bool, self.stacks)) < 2 and not self.open_ended
        return self.state.finished and (self.last_deal or alone)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that did best: one, unless the game ended early with players level."""
        if not self.finished:
            return ()
        seats = [seat for seat, claim in enumerate(self._claims()) if claim]
        score = {seat: self.worth(seat) - self.open_ended * self.stakes[seat] for seat in seats}
        return tuple(seat for seat in seats if score[seat] == max(score.values()))

    @property
    def offer_is_moot(self) -> bool:
        """Whether a stake is asked of someone who has forfeited, or has nobody left to play."""
        staying = set(self.state.setup.order) - self.forfeited
        return self.state.stake_due and (self.state.to_act not in staying or len(staying) == 1)

    def worth(self, seat: int) -> Fraction:
        """The stakes that a seat would take if the game ended with the last finished hand."""
        self._check_seat(seat)
        claims = self._claims()
        if self.open_ended:
            return self.worth_of_chips(claims[seat])
        if not any(claims):
            return Fraction(self.stakes[seat])
        return Fraction(sum(self.stakes) * claims[seat], sum(claims))

    def worth_of_chips(self, chips: int) -> Fraction:
        """In an open-ended game, chips are worth the stakes that would buy them."""
        return Fraction(chips, self.game.chips_for_a_stake(self.options))

    def _claims(self) -> list[int]:
        """The chips by which each seat shares the pot."""

        def of_those_who_stayed(stacks: Sequence[int]) -> list[int]:
            return [0 if seat in self.forfeited else chips for seat, chips in enumerate(stacks)]

        setup, held = self.state.setup, of_those_who_stayed(self.stacks)
        if self.state.finished and (self.open_ended or any(held)):
            return held
        began = [setup.stacks[at] if at in setup.order else chips for at, chips in enumerate(held)]
        return of_those_who_stayed(began)

    def play(self, move: str) -> Self:
        state, seat = self.state.play(move), self.state.to_act
        assert seat is not None
        if self.state.stake_due and state.stacks[seat]:
            stakes = with_item(self.stakes, seat, self.stakes[seat] + self.state.stakes_asked)
            return replace(self, stakes=stakes)._at(state)
        return self._at(state)

    def can_deal(self, away: Collection[int] = ()) -> bool:
        ready = [seat for seat, stack in enumerate(self.stacks) if stack and seat not in away]
        return self.state.finished and not self.finished and len(ready) > 1

    def next_setup(self, away: Collection[int] = ()) -> Setup:
        stacks = tuple(0 if seat in away else stack for seat, stack in enumerate(self.stacks))
        return self.game.next_hand(self.options, stacks, self.state, self.number + 1)

    def call_last_deal(self) -> Self:
        """End the game with this hand. The pot is then shared by chips held."""
        return replace(self, last_deal=True)

    def bring_in(self, seat: int, chips: int, stakes: int) -> Self:
        """Between hands of an open-ended game, add chips to a seat, which may be a new one."""
        self._check_between_hands()
        if not self.open_ended or seat not in range(self.most_seats):
            raise IllegalError("closed_game", _("This game takes no more stakes."))
        added = (0,) * (seat + 1 - len(self.stacks))
        stacks, paid = self.stacks + added, self.stakes + added
        return replace(
            self,
            stacks=with_item(stacks, seat, stacks[seat] + chips),
            stakes=with_item(paid, seat, paid[seat] + stakes),
        )

    def forfeit(self, seat: int) -> Self:
        """A player walks out of a game that is played to a winner, at any moment of a hand.

        The hand is played to its end, and whatever it leaves them is lost.
        """
        self._check_seat(seat)
        return replace(self, forfeited=self.forfeited | {seat})._without_forfeits()

    def _check_seat(self, seat: int) -> None:
        if seat not in range(len(self.stacks)):
            raise MalformedError("no_such_seat", _("There is no seat {seat}.", seat=quoted(seat)))

    def _check_between_hands(self) -> None:
        if self.finished:
            raise IllegalError("game_over", _("The game is over."))
        if not self.state.finished:
            raise IllegalError("hand_in_play", _("This hand is still being played."))

    def _at(self, state: State) -> Self:
        stacks = list(self.stacks)
        for seat in state.setup.order:
            stacks[seat] = state.stacks[seat]
        return copied(self, state=state, stacks=tuple(stacks))._without_forfeits()

    def _without_forfeits(self) -> Self:
        if not (self.forfeited and self.state.finished):
            return self
        stacks = (0 if seat in self.forfeited else chips for seat, chips in enumerate(self.stacks))
        return replace(self, stacks=tuple(stacks))
