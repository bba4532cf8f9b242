"""One round of betting: whose turn it is, what they may put in, and what that changes."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from viuda.errors import IllegalError
from viuda.games.hand.immutable import Immutable
from viuda.games.hand.move import Move, shared_move
from viuda.games.hand.state import with_item
from viuda.games.stud.rules import CALL, FOLD, LIMIT, MOST_BETS_IN_LIMIT, POT_LIMIT, RAISE
from viuda.languages import _

NOT_ACTED = -1

NO_RAISE = {
    "short_stack": _("No raise is possible: the call takes all of the player's chips."),
    "nobody_can_answer": _("No raise is allowed: no opponent could put in more."),
    "raises_capped": _("No raise is allowed: a limit round has one bet and three raises."),
    "not_reopened": _("No raise is allowed: a short all-in does not reopen the betting."),
}


class Price(NamedTuple):
    """What a turn offers. Without a raise, `barred` is a key of NO_RAISE."""

    call: int
    min_to: int | None = None
    max_to: int | None = None
    barred: str = ""

    def moves(self) -> tuple[Move, ...]:
        """Nobody is offered a fold when a check is free, or a turn with nothing to decide."""
        if self.min_to is None:
            return (FOLD, CALL) if self.call else ()
        least = shared_move(RAISE, (), self.min_to)
        return (FOLD, CALL, least) if self.call else (CALL, least)

    def rounded(self, move: Move, step: int) -> Move:
        """A bet between two steps goes down, but never so that it stops being legal or all-in."""
        to = move.amount or 0
        if not to % step or self.min_to is None or to < self.min_to or to == self.max_to:
            return move
        return Move(RAISE, amount=max(self.min_to, to - to % step))

    def check_fold(self) -> None:
        if not self.call:
            raise IllegalError("free_check", _("Nobody folds when a check is free."))

    def check_raise(self, to: int) -> None:
        if self.min_to is None or self.max_to is None:
            raise IllegalError(self.barred, NO_RAISE[self.barred])
        if self.min_to == self.max_to != to:
            text = _("The only bet or raise allowed is to {amount}.", amount=self.min_to)
            raise IllegalError("raise_too_small" if to < self.min_to else "raise_too_large", text)
        if to < self.min_to:
            text = _("The least bet or raise is to {amount}.", amount=self.min_to)
            raise IllegalError("raise_too_small", text)
        if to > self.max_to:
            text = _("The most that can be bet or raised is to {amount}.", amount=self.max_to)
            raise IllegalError("raise_too_large", text)


@dataclass(frozen=True)
class Betting(Immutable):
    """The chips of a hand, and the round in progress."""

    limit: str
    live: tuple[int, ...]  # the seats that have not folded, from the button's left
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # what each seat has bet in this round
    faced: tuple[int, ...]  # what the top bet was when each seat last acted
    full_size: int  # the size of a full bet or raise
    waiting: tuple[int, ...] = ()  # the seats still to be heard, in turn
    top: int = 0  # the bet to match
    full_to: int = 0  # in limit, what the last full bet or raise was to
    full_bets: int = 0  # in limit, how many of those there have been
    collected: int = 0  # what earlier rounds left in the pot

    @classmethod
    def after_blinds(
        cls,
        limit: str,
        live: tuple[int, ...],
        stacks: tuple[int, ...],
        bets: tuple[int, ...],
        big: int,
    ) -> Self:
        """The big blind is round 1's bet, and a short one does not lower the price."""
        faced = (NOT_ACTED,) * len(stacks)
        return cls(
            limit, live, stacks, bets, faced, full_size=big, top=big, full_to=big, full_bets=1
        )

    @property
    def pot(self) -> int:
        return self.collected + sum(self.bets)

    def price(self, seat: int) -> Price:
        bet, stack, reach = self.bets[seat], self.stacks[seat], self._reach_against(seat)
        # The only player with chips matches what is really there, not a short blind's full price.
        call = (self.top if reach else max(self.bets)) - bet
        if call >= stack:
            return Price(stack, barred="short_stack")
        if reach <= self.top:
            return Price(call, barred="nobody_can_answer")
        if self.limit == LIMIT and self.full_bets >= MOST_BETS_IN_LIMIT:
            return Price(call, barred="raises_capped")
        if self.faced[seat] != NOT_ACTED and not self._is_full(self.top - self.faced[seat]):
            return Price(call, barred="not_reopened")
        all_in = bet + stack
        if self.limit == LIMIT:
            least = most = self.full_to + self.full_size
        elif self.limit == POT_LIMIT:
            least, most = self.top + self.full_size, self.top + call + self.pot
        else:
            least, most = self.top + self.full_size, all_in
        return Price(call, min(least, all_in), min(most, all_in))

    def opened_by(self, seat: int) -> Self:
        return self._with(waiting=self._from(seat))

    def folded(self, seat: int) -> Self:
        live = tuple([other for other in self.live if other != seat])
        return self._with(live=live, waiting=self._after(seat) if len(live) > 1 else ())

    def checked(self, seat: int) -> Self:
        return self._with(faced=with_item(self.faced, seat, self.top), waiting=self._after(seat))

    def called(self, seat: int, chips: int) -> Self:
        return self._with(
            stacks=with_item(self.stacks, seat, self.stacks[seat] - chips),
            bets=with_item(self.bets, seat, self.bets[seat] + chips),
            faced=with_item(self.faced, seat, self.top),
            waiting=self._after(seat),
        )

    def raised(self, seat: int, to: int) -> Self:
        """A bet is a raise of nothing. Everyone else is to be heard again."""
        full = self.limit == LIMIT and self._is_full(to - self.full_to)
        return self._with(
            stacks=with_item(self.stacks, seat, self.stacks[seat] + self.bets[seat] - to),
            bets=with_item(self.bets, seat, to),
            faced=with_item(self.faced, seat, to),
            waiting=self._from(seat)[1:],
            top=to,
            full_size=self.full_size if self.limit == LIMIT else max(self.full_size, to - self.top),
            full_to=to if full else self.full_to,
            full_bets=self.full_bets + full,
        )

    def unmatched(self) -> tuple[int, int]:
        """The seat with the highest bet, and how much of it nobody matched."""
        second, highest = sorted(self.bets)[-2:]
        return self.bets.index(highest), highest - second

    def closed(self, next_size: int) -> Self:
        """What nobody matched goes back, and the rest is collected."""
        seat, unmatched = self.unmatched()
        return self._with(
            stacks=with_item(self.stacks, seat, self.stacks[seat] + unmatched),
            bets=(0,) * len(self.bets),
            faced=(NOT_ACTED,) * len(self.bets),
            full_size=next_size,
            waiting=(),
            top=0,
            full_to=0,
            full_bets=0,
            collected=self.pot - unmatched,
        )

    def _from(self, seat: int) -> tuple[int, ...]:
        place = self.live.index(seat)
        return self.live[place:] + self.live[:place]

    def _after(self, seat: int) -> tuple[int, ...]:
        return self.waiting[self.waiting.index(seat) + 1 :]

    def _reach_against(self, seat: int) -> int:
        """The highest bet that an opponent with chips could come to, or 0 if none has any."""
        reach = 0
        for other in self.live:
            stack = self.stacks[other]
            if other != seat and stack and self.bets[other] + stack > reach:
                reach = self.bets[other] + stack
        return reach

    def _is_full(self, chips: int) -> bool:
        """In limit, half a bet counts as a full one."""
        return (2 * chips if self.limit == LIMIT else chips) >= self.full_size
