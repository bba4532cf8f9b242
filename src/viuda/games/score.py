"""A game played with real cards: nothing is dealt, and the score is told what happened."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from operator import add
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
    """The chips that each seat ends with, or None for one that has yet to count.

    `leaving` says whether those who are newly counted go while the others play on. `shared` is
    what is added to each seat's count so that they add up.
    """

    chips: tuple[int | None, ...]
    leaving: bool | None = None
    shared: tuple[int, ...] = ()


@dataclass(frozen=True)
class Drawn:
    """The seats that were drawn for each real table."""

    tables: tuple[tuple[int, ...], ...]


ScoreEntry = Paid | Answered | Dealer | LastDeal | Left | BoughtIn | Counted | Drawn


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

    A seat's count is `kept` when it buys in again, and its next is `counted` on top of that. Of the
    counted seats, some have `cashed_out`, and of some it is `unsaid` whether they have.
    """

    first: int
    opening: tuple[int, ...]
    entries: tuple[ScoreEntry, ...] = ()
    events: tuple[tuple[int, Event], ...] = ()
    rebought: tuple[int, ...]
    paid_for: tuple[int, ...]
    counted: tuple[int | None, ...]
    kept: tuple[int, ...]
    cashed_out: frozenset[int] = frozenset()
    unsaid: frozenset[int] = frozenset()
    tables: tuple[tuple[int, ...], ...] = ()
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
            kept=(0,) * players,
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
    def in_play(self) -> int:
        """The chips that the counts must come to."""
        return sum(self.paid_for) - sum(self.kept)

    @property
    def implied_counts(self) -> tuple[int, ...] | None:
        """Known once all seats but one are counted, since that one has the rest."""
        if self.counted.count(None) > 1:
            return None
        rest = self.in_play - sum(filter(None, self.counted))
        return tuple(rest if each is None else each for each in self.counted)

    @property
    def shared(self) -> tuple[int, ...]:
        """What was added to each seat's last count, if a difference was shared."""
        return entry.shared if isinstance(entry := self.last_entry, Counted) else ()

    def gone_before(self, chips: Sequence[int | None]) -> frozenset[int]:
        """Those who cashed out before the game ended with these counts.

        Where it was not said, they did if several others were then counted together.
        """
        together = len(self._newly_counted(chips)) > 1
        return self.cashed_out | self.unsaid if together else self.cashed_out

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
    def lasted(self) -> dict[int, int]:
        """The last deal in which each seat held chips."""
        score = self.opened(self.game, self.opening, self.options, self.first)
        deals: dict[int, int] = {}
        for entry in self.entries:
            deals |= {seat: score.number for seat, chips in enumerate(score.stacks) if chips}
            score = score.replayed([entry])
        return deals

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
            case Counted():
                return self._counted(entry)
            case Drawn(tables):
                return replace(self, tables=tables)

    def _claims(self) -> list[int]:
        counts = self.implied_counts if self.open_ended and not self.finished else None
        return list(map(add, self.kept, counts)) if counts else super()._claims()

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
            rebought, counted, kept = (*self.rebought, 0), (*self.counted, None), (*self.kept, 0)
            return replace(score, rebought=rebought, counted=counted, kept=kept)
        return replace(
            score._rebuying(seat),
            kept=with_item(self.kept, seat, self.kept[seat] + (self.counted[seat] or 0)),
            counted=with_item(self.counted, seat, None),
            cashed_out=self.cashed_out - {seat},
            unsaid=self.unsaid - {seat},
        )

    def _newly_counted(self, chips: Sequence[int | None]) -> set[int]:
        return {n for n, each in enumerate(chips) if each is not None and self.counted[n] is None}

    def _counted(self, entry: Counted) -> Self:
        known = {seat: each for seat, each in enumerate(entry.chips) if each is not None}
        over, whole = (
            sum(known.values()) + sum(entry.shared) - self.in_play,
            None not in entry.chips,
        )
        if over > 0 or (over and whole):
            raise _miscount(sum(self.paid_for) + over, sum(self.paid_for))
        if whole:
            shared = entry.shared or (0,) * len(known)
            stacks = tuple(map(sum, zip(self.kept, known.values(), shared, strict=True)))
            gone = self.gone_before(entry.chips)
            return replace(
                self, counted=entry.chips, stacks=stacks, cashed_out=gone
            ).call_last_deal()
        # Nobody plays on alone, so the last but one to be counted has not left early.
        new = self._newly_counted(entry.chips) if entry.chips.count(None) > 1 else set()
        return replace(
            self,
            counted=entry.chips,
            cashed_out=self.cashed_out.intersection(known).union(new if entry.leaving else ()),
            unsaid=self.unsaid.intersection(known).union(new if entry.leaving is None else ()),
        )


def _miscount(counted: int, bought: int) -> IllegalError:
    values = {"counted": counted, "bought": bought, "difference": abs(counted - bought)}
    over = _("The counts come to {counted}, but {bought} were bought: {difference} too many.")
    under = _("The counts come to {counted}, but {bought} were bought: {difference} too few.")
    return IllegalError("miscounted", replace(over if counted > bought else under, values=values))
