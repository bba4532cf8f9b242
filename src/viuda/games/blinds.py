"""Blinds cannot be dodged: whom the big blind has passed, and when they are dealt in again."""

from collections.abc import Set
from dataclasses import replace

from viuda.games.match import Match
from viuda.games.state import Setup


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
