"""Blinds cannot be dodged: whom the big blind has passed, and when they are dealt in again."""

from collections.abc import Sequence, Set
from dataclasses import replace

from viuda.games.hand.state import Setup, with_item
from viuda.games.match import Match


def next_hand(match: Match, away: Set[int], owing: Set[int]) -> tuple[Match, frozenset[int]]:
    """Deal to all but those `away`, and give the seats that the big blind passed or came to.

    Those `owing` were passed before. Each waits until it comes round to them, unless no hand
    could be dealt without them.
    """
    waiting = {seat for seat in owing - away if match.stacks[seat]}
    if not match.can_deal(away | waiting):
        waiting = set()
    setup = match.next_setup(away | waiting)
    back = next((seat for seat in _passed(match, setup) if seat in waiting), None)
    if back is not None:
        setup = match.next_setup(away | (waiting - {back}))
        # With two playing, the button's usual step would carry the blind past them for ever.
        choices = (replace(setup, dealer=dealer) for dealer in setup.order)
        setup = next(choice for choice in choices if _big_blind(choice) == back)
    return match.dealing(setup), frozenset(_passed(match, setup))


def _big_blind(setup: Setup) -> int | None:
    return next((event.seat for event in setup.begin().events if event.kind == "big_blind"), None)


def _passed(match: Match, setup: Setup) -> list[int]:
    """The seats after the last hand's big blind up to the next one's, in order."""
    last, new, places = _big_blind(match.state.setup), _big_blind(setup), match.game.players[-1]
    if last is None or new is None:
        return []
    return [(last + step) % places for step in range(1, (new - last) % places + 1)]


def due(match: Match) -> list[int]:
    """Between hands, the seats with chips in the order in which the big blind will reach them."""
    return list(dict.fromkeys(_to_come(match, match.stacks)))


def reached_first(match: Match, free: Sequence[int]) -> int:
    """Of some free seats, the one where a newcomer would soonest post the big blind."""
    state = match.state
    # Somebody who is all-in has no chips just now, but is still at the table.
    playing = () if state.finished else state.setup.order
    stacks = tuple(chips or int(seat in playing) for seat, chips in enumerate(match.stacks))

    def hands_until(seat: int) -> int:
        coming = _to_come(match, with_item(stacks, seat, 1))
        return coming.index(seat) if coming else 0

    return min(free, key=hands_until)


def _to_come(match: Match, stacks: tuple[int, ...]) -> list[int]:
    """The big blinds of one lap of hands among the seats with chips."""
    players, last, seats = sum(map(bool, stacks)), match.state, []
    for _hand in range(players if players > 1 else 0):
        setup = match.game.next_hand(match.options, stacks, last, match.number + 1)
        last = setup.begin()
        seats.append(_big_blind(setup))
    return [seat for seat in seats if seat is not None]
