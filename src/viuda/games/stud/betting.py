"""One round of betting: whose turn it is, what they may put in, and what that changes."""

from typing import NamedTuple

from viuda.errors import IllegalError
from viuda.games.state import with_item
from viuda.games.stud.rules import LIMIT, MOST_BETS_IN_LIMIT, POT_LIMIT
from viuda.languages import _

NOT_ACTED = -1

# A named tuple from a plain one, in a third of the time that its own constructor takes.
build = tuple.__new__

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


class Betting(NamedTuple):
    """Tuples of numbers have an entry for every seat.

    `live` are the seats that have not folded, from the button's left, and `waiting` those still
    to be heard, in turn. `top` is the bet to match, and `faced` what it was when each last acted.
    `step` is a full raise. In limit, `full_to` is the last full bet or raise, and `full_bets`
    counts them. `collected` is what earlier rounds left in the pot.
    """

    limit: str
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    live: tuple[int, ...]
    waiting: tuple[int, ...]
    faced: tuple[int, ...]
    top: int
    step: int
    full_to: int
    full_bets: int
    collected: int

    def price(self, seat: int) -> Price:
        limit, stacks, bets, live, _waiting, faced, top, step, full_to, full_bets, collected = self
        bet, stack = bets[seat], stacks[seat]
        reach = 0
        for other in live:
            if other != seat and stacks[other] and bets[other] + stacks[other] > reach:
                reach = bets[other] + stacks[other]
        # The only player with chips matches what is really there, not a short blind's full price.
        owed = (top if reach else max(bets)) - bet
        if owed >= stack:
            return Price(stack, barred="short_stack")
        if reach <= top:
            return Price(owed, barred="nobody_can_answer")
        if limit == LIMIT and full_bets >= MOST_BETS_IN_LIMIT:
            return Price(owed, barred="raises_capped")
        if faced[seat] != NOT_ACTED and not self._is_full(top - faced[seat]):
            return Price(owed, barred="not_reopened")
        all_in = bet + stack
        if limit == LIMIT:
            least = most = full_to + step
        else:
            least = top + step
            most = top + owed + collected + sum(bets) if limit == POT_LIMIT else all_in
        if least > all_in or most > all_in:
            least, most = min(least, all_in), min(most, all_in)
        return build(Price, (owed, least, most, ""))

    def opened(self, seat: int) -> "Betting":
        limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected = self
        place = live.index(seat)
        waiting = live[place:] + live[:place]
        now = (limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected)
        return build(Betting, now)

    def folded(self, seat: int) -> "Betting":
        limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected = self
        place = live.index(seat)
        live = live[:place] + live[place + 1 :]
        waiting = waiting[waiting.index(seat) + 1 :] if len(live) > 1 else ()
        now = (limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected)
        return build(Betting, now)

    def paid(self, seat: int, to: int) -> "Betting":
        """After a check, call, bet or raise that brings the seat's bet to `to`."""
        limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected = self
        if to <= top:
            waiting = waiting[waiting.index(seat) + 1 :]
        else:
            place = live.index(seat)
            waiting = live[place + 1 :] + live[:place]
            if limit != LIMIT:
                step = max(step, to - top)
            elif self._is_full(to - full_to):
                full_to, full_bets = to, full_bets + 1
            top = to
        if to > bets[seat]:
            stacks = with_item(stacks, seat, stacks[seat] + bets[seat] - to)
            bets = with_item(bets, seat, to)
        faced = with_item(faced, seat, top)
        now = (limit, stacks, bets, live, waiting, faced, top, step, full_to, full_bets, collected)
        return build(Betting, now)

    def closed(self, seat: int, unmatched: int, next_step: int) -> "Betting":
        """After a seat has taken back what nobody matched, and the rest is collected."""
        limit, stacks, bets, live = self[:4]
        if unmatched:
            stacks = with_item(stacks, seat, stacks[seat] + unmatched)
        size, pot = len(stacks), self.collected + sum(bets) - unmatched
        now = (limit, stacks, (0,) * size, live, (), (NOT_ACTED,) * size, 0, next_step, 0, 0, pot)
        return build(Betting, now)

    def paid_out(self, stacks: tuple[int, ...]) -> "Betting":
        return build(Betting, (self.limit, stacks, *self[2:-1], 0))

    def unmatched(self) -> tuple[int, int]:
        """The seat with the highest bet, and how much of it nobody matched."""
        second, highest = sorted(self.bets)[-2:]
        return self.bets.index(highest), highest - second

    def _is_full(self, chips: int) -> bool:
        return (2 * chips if self.limit == LIMIT else chips) >= self.step
