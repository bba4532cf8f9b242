"""A game played with real cards: nothing is dealt, and the score is told what happened."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from viuda.errors import IllegalError
from viuda.games.game import Game
from viuda.games.hand.event import Event
from viuda.games.hand.state import Setup, seats_after, with_item
from viuda.games.options import Options
from viuda.games.tally import Tally
from viuda.languages import _


@dataclass(frozen=True)
class Paid:
    """These seats lost the deal. With none, all tied."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Answered:
    """The move of a seat that was offered a rebuy."""

    seat: int
    move: str


@dataclass(frozen=True)
class Dealer:
    """The players have chosen another dealer than the one whose turn it was."""

    seat: int


@dataclass(frozen=True)
class LastDeal:
    """The game ends with the present deal, or `now`, without it."""

    now: bool


@dataclass(frozen=True)
class Left:
    """It is no slip of whoever keeps the score, so it is never taken back."""

    seat: int


@dataclass(frozen=True)
class BoughtIn:
    """More chips: without a number, a stake's worth. The seat after the last is a newcomer's."""

    seat: int
    chips: int | None = None


@dataclass(frozen=True)
class Counted:
    """The chips that each seat ends with, or None for one that has yet to count."""

    chips: tuple[int | None, ...]


ScoreEntry = Paid | Answered | Dealer | LastDeal | Left | BoughtIn | Counted


class Loss(NamedTuple):
    deal: int
    seats: tuple[int, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class Score(Tally):
    """Everything follows from the `first` dealer, the `opening` stacks and the `entries`.

    A game in which `losers_pay` is told who lost each deal, and the next begins at once. Any other
    is followed only by its buy-ins and its final counts, so it is always between hands.

    `events` are the whole game's, each with the number of its deal. `rebought` counts each seat's
    rebuys, since a spare life adds nothing to `stakes`. `paid_for` sums the chips of its buy-ins.
    """

    first: int
    opening: tuple[int, ...]
    entries: tuple[ScoreEntry, ...] = ()
    events: tuple[tuple[int, Event], ...] = ()
    rebought: tuple[int, ...]
    paid_for: tuple[int, ...]
    counted: tuple[int | None, ...]
    loss: Loss | None = None

    @classmethod
    def opened(
        cls, game: Game, stacks: tuple[int, ...], options: Options, dealer: int | Random
    ) -> Self:
        players = len(stacks)
        setup, _draw = game.first_hand(
            options, stacks, dealer if isinstance(dealer, Random) else Random()
        )
        setup = setup if isinstance(dealer, Random) else replace(setup, dealer=dealer)
        score = cls(
            game=game,
            options=options,
            state=replace(setup.begin(), finished=True),
            stacks=stacks,
            stakes=(1,) * players,
            first=setup.dealer,
            opening=stacks,
            paid_for=stacks,
            rebought=(0,) * players,
            counted=(None,) * players,
        )
        return score._begun(setup) if game.losers_pay else score

    @property
    def open_ended(self) -> bool:
        return not self.game.losers_pay

    @property
    def most_seats(self) -> int:
        """Whoever leaves keeps their row until the chips are counted."""
        return len(self.stacks) + 1

    @property
    def last_entry(self) -> ScoreEntry | None:
        """What `undone` takes back."""
        return None if self._last_place is None else self.entries[self._last_place]

    @cached_property
    def undone(self) -> Self | None:
        """The score without its last entry. None if too many have left for it to go on."""
        if (place := self._last_place) is None:
            return None
        score = self.opened(self.game, self.opening, self.options, self.first)
        score = score.replayed(self.entries[:place] + self.entries[place + 1 :])
        return None if score.finished else score

    @property
    def _last_place(self) -> int | None:
        places = [at for at, entry in enumerate(self.entries) if not isinstance(entry, Left)]
        return max(places, default=None)

    def replayed(self, entries: Iterable[ScoreEntry]) -> Self:
        """After those of the entries that the rules allow, so that a stored score always opens."""
        score = self
        for entry in entries:
            with suppress(IllegalError):
                score = score.enter(entry)
        return score

    def enter(self, entry: ScoreEntry) -> Self:
        if self.finished:
            raise IllegalError("game_over", _("The game is over."))
        score = self._after(entry)
        while score.offer_is_moot:
            score = score._telling(score.play(score.state.idle_move))
        if self.game.losers_pay and score.can_deal():
            score = replace(score, number=score.number + 1)._begun(score.next_setup())
        return replace(score, entries=(*self.entries, entry))

    def _after(self, entry: ScoreEntry) -> Self:
        match entry:
            case Paid(seats):
                score = self._declared(seats)
                return replace(score, loss=Loss(self.number, tuple(sorted(seats))))
            case Answered(seat, move):
                if seat != self.state.to_act:
                    raise IllegalError("no_rebuy", _("It is not your turn."))
                score = self._telling(self.play(move))
                return score._rebuying(seat) if score.stacks[seat] else score
            case Dealer(seat):
                self._check_in_play([seat])
                return self._begun(replace(self.state.setup, dealer=seat))
            case LastDeal(now):
                return self.call_last_deal()._declared(()) if now else self.call_last_deal()
            case Left(seat):
                return self._without(seat)
            case BoughtIn(seat, amount):
                return self._bought_in(seat, amount or self.game.chips_for_a_stake(self.options))
            case Counted(chips):
                return self._counted(chips)

    def _begun(self, setup: Setup) -> Self:
        state, prelude = setup.begin(), (Event("hand", setup.dealer, amount=self.number),)
        events = (*self.events, *((self.number, each) for each in prelude + state.events))
        return replace(self, state=state, events=events)

    def _telling(self, after: Self) -> Self:
        """A later moment of the same deal, with what has happened since."""
        new = after.state.events[len(self.state.events) :]
        return replace(after, events=(*self.events, *((self.number, each) for each in new)))

    def _declared(self, losers: Sequence[int]) -> Self:
        self._check_in_play(losers)
        return self._telling(self._at(self.state.declared(losers)))

    def _check_in_play(self, seats: Sequence[int]) -> None:
        if self.state.stake_due:
            raise IllegalError("rebuy_due", _("A rebuy must be answered first."))
        for seat in seats:
            if seat not in self.state.setup.order:
                raise IllegalError("not_in_deal", _("Seat {seat} is not in this deal.", seat=seat))

    def _without(self, seat: int) -> Self:
        """No cards wait to be played out, so the others deal without them at once."""
        score = self.forfeit(seat)
        if self.state.stake_due or not self.stacks[seat]:
            return score
        stacks, setup = with_item(self.stacks, seat, 0), self.state.setup
        if sum(map(bool, stacks)) < 2:
            return score._declared(())
        dealer = setup.dealer if stacks[setup.dealer] else seats_after(seat, stacks)[0]
        return replace(score, stacks=stacks)._begun(replace(setup, stacks=stacks, dealer=dealer))

    def _rebuying(self, seat: int) -> Self:
        return replace(self, rebought=with_item(self.rebought, seat, self.rebought[seat] + 1))

    def _bought_in(self, seat: int, chips: int) -> Self:
        score = self.bring_in(seat, chips, stakes=1)
        score = replace(score, paid_for=score.stacks)
        if seat == len(self.stacks):
            return replace(score, rebought=(*self.rebought, 0), counted=(*self.counted, None))
        return replace(score._rebuying(seat), counted=with_item(self.counted, seat, None))

    def _counted(self, chips: tuple[int | None, ...]) -> Self:
        known = tuple(each for each in chips if each is not None)
        counted, bought = sum(known), sum(self.stacks)
        if counted > bought or (counted < bought and len(known) == len(self.stacks)):
            raise _miscount(counted, bought)
        if len(known) < len(self.stacks):
            return replace(self, counted=chips)
        return replace(self, counted=chips, stacks=known).call_last_deal()


def _miscount(counted: int, bought: int) -> IllegalError:
    values = {"counted": counted, "bought": bought, "difference": abs(counted - bought)}
    over = _("The counts come to {counted}, but {bought} were bought: {difference} too many.")
    under = _("The counts come to {counted}, but {bought} were bought: {difference} too few.")
    return IllegalError("miscounted", replace(over if counted > bought else under, values=values))
